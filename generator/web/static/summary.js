// The deck at a glance: its title, the validator's verdict and a few figures.

import { byId, el, fill } from "./dom.js";
import { GAMES, counted } from "./words.js";

export function showVerdict(state, words) {
  byId("editor").dataset.state = state;
  if (byId("verdict").textContent !== words) fill(byId("verdict"), words);
}

// The server sends no figure for a game that outlasts what it simulates.
const minutes = (count) => (count === null ? "hours" : `${count} min`);

function lengthFact({ game, players, median, p90 }) {
  return [
    `${GAMES[game] ?? "A game"} for ${players}`,
    `About ${minutes(median)}`,
    `9 in 10 within ${minutes(p90)}`,
  ];
}

/** Fitting to the minutes leaves numbers out or limits the rounds, which must not go unseen. */
function deckNote({ resolved, numbers, range }) {
  if (resolved.rules.max_rounds !== "none") return `Stops at round ${resolved.rules.max_rounds}`;
  const shortened = resolved.minutes && resolved.game === "tug-of-war";
  return shortened ? `${numbers.length} numbers fit ${resolved.minutes} min` : range;
}

/** Either may be null, while it is awaited. */
export function showSummary(preview, kit) {
  const title = preview?.title ?? "Your deck";
  fill(byId("deck-title"), title);
  document.title = `${title} · Tenfold`;
  const others = kit?.files.slice(1).reduce((sum, one) => sum + one.sheets, 0);
  const facts = preview && [
    ["Deck", counted(preview.count, "card"), deckNote(preview)],
    ["Card stock", counted(preview.sheets, "sheet"), kit ? `and ${others} for the rest` : "–"],
    kit ? lengthFact(kit.length) : ["A game", "–", "–"],
    preview.resolved.game === "tug-of-war" && [
      "Brings out",
      kit ? counted(kit.misconceptions.length, "mistake") : "–",
      "that children make",
    ],
  ];
  const fact = ([name, figure, note]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, el("b", {}, figure), note));
  fill(byId("facts"), (facts ?? []).filter(Boolean).map(fact));
}
