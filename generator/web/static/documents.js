// The preview's tabs, and what each shows of the validated kit.

import { button, byId, el, fill } from "./dom.js";
import { SIDES, counted, fileName } from "./words.js";

const PAGES = {
  Sheets: ["cards.pdf"],
  Rules: ["rules.pdf"],
  Key: ["answer-key.pdf"],
  Guide: ["activity-guide.pdf"],
  Students: ["student-pages.pdf", "student-keys.pdf"],
  Extras: ["die.pdf", "box.pdf", "labels.pdf", "reminder.pdf", "mat.pdf", "spinner.pdf"],
};
const TABS = ["Cards", ...Object.keys(PAGES), "Mistakes", "Files"];

let current = "Cards";
let kit = null;
let fetchFile;

const printing = (one) => `${counted(one.sheets, "sheet")}, ${SIDES[one.sides]}`;

const downloadButton = ({ file }) =>
  button("Download PDF", () => fetchFile(`/${file}`), {
    "aria-label": `Download PDF: ${fileName(file)}`,
  });

function pages(one) {
  const page = ([width, height], at) =>
    el("img", {
      alt: `${fileName(one.file)}, page ${at + 1} of ${one.pages}`,
      loading: "lazy",
      width: Math.round(width),
      height: Math.round(height),
      src: `${kit.address}/${one.file}/${at + 1}.png`,
    });
  const narrow = one.sizes[0][0] < 500;
  return [
    el(
      "div",
      { class: "caption" },
      el("h2", {}, fileName(one.file)),
      el("p", {}, printing(one)),
      downloadButton(one),
    ),
    el("div", { class: narrow ? "pages narrow" : "pages" }, one.sizes.map(page)),
  ];
}

function table(headings, rows) {
  const head = el(
    "tr",
    {},
    headings.map((heading) => el("th", { scope: "col" }, heading)),
  );
  const line = ([name, ...cells]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      cells.map((cell) => el("td", {}, cell)),
    );
  return el("table", {}, el("thead", {}, head), el("tbody", {}, rows.map(line)));
}

function mistakes() {
  if (!kit.misconceptions.length)
    return el("p", {}, "These numbers bring out none of the usual mistakes.");
  return [
    el(
      "p",
      {},
      "A child who thinks this way gets these pairs of numbers wrong. The guide says what to say.",
    ),
    table(
      ["Mistake", "Pairs", "For example"],
      kit.misconceptions.map((one) => [one.name, String(one.pairs), one.example.join(" against ")]),
    ),
  ];
}

function files() {
  return [
    el(
      "p",
      {},
      el("b", {}, "To print the cards, choose: "),
      `${kit.dialog.join("; ")}. Try one sheet first.`,
    ),
    table(
      ["File", "To print", "Download"],
      kit.files.map((one) => [fileName(one.file), printing(one), downloadButton(one)]),
    ),
  ];
}

const filesOf = (tab) => kit.files.filter((one) => PAGES[tab].includes(one.file));

function contents() {
  if (!kit)
    return el("p", { class: "waiting" }, "These pages appear once the kit is made and checked.");
  return { Mistakes: mistakes, Files: files }[current]?.() ?? filesOf(current).map(pages);
}

function isOffered(tab) {
  if (tab === "Extras") return Boolean(kit) && filesOf(tab).length > 0;
  return tab !== "Mistakes" || Boolean(kit?.misconceptions);
}

function show() {
  if (!isOffered(current)) current = "Cards";
  for (const tab of byId("tabs").children) {
    const selected = tab.textContent === current;
    tab.hidden = !isOffered(tab.textContent);
    tab.tabIndex = selected ? 0 : -1;
    tab.setAttribute("aria-selected", selected);
    if (selected) byId("panel").setAttribute("aria-labelledby", tab.id);
  }
  byId("cards").hidden = current !== "Cards";
  byId("document").hidden = current === "Cards";
  fill(byId("document"), current !== "Cards" && contents());
}

function select(tab) {
  current = tab;
  show();
  byId("panel").scrollTop = 0;
  byId(`tab-${tab}`).focus();
}

function onkeydown(event) {
  const offered = TABS.filter(isOffered);
  const at = offered.indexOf(current);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % offered.length, Home: 0, End: -1 }[
    event.key
  ];
  if (next === undefined) return;
  event.preventDefault();
  select(offered.at(next));
}

export function buildTabs(download) {
  fetchFile = download;
  const attributes = (tab) => ({
    id: `tab-${tab}`,
    role: "tab",
    "aria-controls": "panel",
    onkeydown,
  });
  fill(
    byId("tabs"),
    TABS.map((tab) => button(tab, () => select(tab), attributes(tab))),
  );
}

/** With `null`, goes back to the cards. */
export function showKit(made) {
  kit = made;
  if (!kit) current = "Cards";
  show();
}
