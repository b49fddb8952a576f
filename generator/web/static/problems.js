// Puts each problem beside the field that caused it.

import { button, byId, el, fill } from "./dom.js";
import { draft } from "./draft.js";

let fields = [];

export function watchFields(all) {
  fields = all;
}

export function describe(problem, ...more) {
  const where = [problem.file, problem.line && `line ${problem.line}`].filter(Boolean).join(", ");
  const lead = where && `${problem.file ? where : `Line ${problem.line}`}: `;
  return el("p", { class: "problem" }, el("b", {}, lead, problem.cause), " ", problem.fix, more);
}

/** The visible field with the longest key that leads to the problem's. */
function fieldOf({ key }) {
  const fit = (field) =>
    Math.max(0, ...field.keys.map((own) => (`${key}.`.startsWith(`${own}.`) ? own.length : 0)));
  return fields
    .filter((field) => !field.node.hidden && fit(field))
    .sort((a, b) => fit(b) - fit(a))[0];
}

/** A setting from an opened file may have no field. It can still be taken out. */
function withoutField(problem) {
  const removable = problem.key && draft.typed(problem.key) !== undefined;
  const remove = () => draft.change({ [problem.key]: undefined });
  return describe(problem, removable && button(`Remove “${problem.key}”`, remove));
}

function replaceIfChanged(holder, nodes) {
  // An alert that is put in again is read aloud again.
  if (holder.textContent === nodes.map((node) => node.textContent).join("")) return;
  fill(holder, nodes);
  if (holder.parentNode.contains(document.activeElement))
    nodes[0]?.scrollIntoView({ block: "nearest" });
}

export function placeProblems(problems, faults = []) {
  for (const field of fields) {
    const own = problems.filter((problem) => fieldOf(problem) === field);
    replaceIfChanged(
      field.node.querySelector(":scope > .problems"),
      own.map((one) => describe(one)),
    );
    for (const input of field.node.querySelectorAll(":scope > input, :scope > select, textarea")) {
      input.setAttribute("aria-invalid", own.length > 0);
    }
    if (own.length) field.node.closest("details")?.setAttribute("open", "");
  }
  const others = problems.filter((problem) => !fieldOf(problem)).map(withoutField);
  replaceIfChanged(byId("other-problems"), [
    ...others,
    ...faults.map((fault) => el("p", { class: "hint" }, fault)),
  ]);
}

export function goToFirstProblem() {
  const problem = byId("settings").querySelector(".problem");
  const inputs = [
    ...((problem?.closest(".field") ?? problem)?.querySelectorAll(
      "input, select, textarea, button",
    ) ?? []),
  ];
  const visible = inputs.filter((input) => input.offsetParent);
  (visible.find((input) => input.ariaInvalid === "true") ?? visible[0])?.focus({
    preventScroll: true,
  });
  problem?.scrollIntoView({ block: "center" });
}
