// Undoes the deleting of a class, a child or a day's answers, the latest first.
// What was deleted waits only in this page's memory, so a deleted name is stored nowhere.

import { button, el, write } from "./dom.js";
import { update } from "./state.js";
import { say } from "./words.js";

/** @type {{message: string, restore: () => void}[]} */
const deletions = [];

/** @param {string} message Says what was deleted. @param {() => void} restore */
export function offerUndo(message, restore) {
  deletions.push({ message, restore });
  update({});
}

/** A line that names the latest deletion, with its button. @param {() => void} undone */
export function undoLine(undone) {
  const undo = () => {
    deletions.pop()?.restore();
    show();
    undone();
  };
  const message = el("span");
  const undoButton = button(say("site.my.undo"), undo, { class: "link" });
  const node = el("p", { class: "undo", role: "status" }, message, " ", undoButton);

  function show() {
    const latest = deletions.at(-1);
    write(message, latest?.message ?? "");
    undoButton.hidden = !latest;
  }
  show();
  return { node, show };
}
