// The class list: pasted once, then renamed, added to or deleted.

/** @import {Pupil, SchoolClass} from "./class-types.js" */
import { addChild, childName, removeChild, restoreChild } from "./class-marks.js";
import {
  chooseClass,
  chosenClass,
  classes,
  deleteClass,
  editClass,
  keepClass,
  newClass,
} from "./class-store.js";
import { offerUndo, undoLine } from "./class-undo.js";
import { optionNode } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { button, el, fill, redraw, write } from "./dom.js";
import { say } from "./words.js";

const BULLET = /^\s*(\d+[.)]?\s|\d+[.)]|[-•*]\s)/;
const NO_HELP = { autocomplete: "off", spellcheck: "false" };

/**
 * One name a line, as pasted from a spreadsheet or a numbered list, or all on one line.
 * @param {string} text
 */
function namesIn(text) {
  let lines = text.trim().split(/[\r\n]+/);
  // One comma is more likely "Ortiz, Mia" than two children.
  if (lines.length === 1 && /,.*,|;/.test(text)) lines = text.split(text.includes(";") ? ";" : ",");
  return lines.map((line) => line.replace(BULLET, "").replace(/\s+/g, " ").trim()).filter(Boolean);
}

/** A box for names, whose button says how many it holds. @param {(names: string[]) => void} add */
function namesForm(add) {
  const count = () => {
    const { length } = namesIn(box.value);
    write(submit, length ? say("tools.class.add", { count: length }) : say("tools.class.add-none"));
    submit.disabled = length === 0;
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const names = namesIn(box.value);
    box.value = "";
    count();
    add(names);
  };
  const box = el("textarea", { ...NO_HELP, rows: 6, oninput: count });
  const submit = el("button", { class: "solid" });
  count();
  return el("form", { onsubmit }, el("label", {}, say("tools.class.names"), box), submit);
}

/** @param {() => void} done */
function createClass(done) {
  const usual = say("tools.class.usual-name", { number: classes().length + 1 });
  const name = el("input", { ...NO_HELP, type: "text", placeholder: usual, maxlength: 80 });
  const form = namesForm((names) => {
    const schoolClass = newClass(name.value.trim() || usual);
    for (const one of names) addChild(schoolClass, one);
    dialog.close();
    keepClass(schoolClass);
    chooseClass(schoolClass.id);
    done();
  });
  form.prepend(el("label", {}, say("tools.class.name"), name));
  const { dialog } = openDialog(say("tools.class.new"), "small", form);
  name.focus();
}

/** Asks before something is deleted. @param {string} question @param {() => void} act */
export function confirmDeleting(question, act) {
  const confirm = () => {
    dialog.close();
    act();
  };
  const title = say("tools.class.delete");
  const yes = button(title, confirm, { class: "solid" });
  const hint = el("p", { class: "hint" }, say("tools.class.can-undo"));
  const { dialog } = openDialog(title, "small", el("p", {}, question), hint, yes);
}

/** A box that stores a name as it is typed, unless it is empty. */
function nameBox(/** @type {string} */ value, /** @type {(name: string) => void} */ store) {
  const oninput = () => box.value.trim() && store(box.value.trim());
  const box = el("input", { ...NO_HELP, type: "text", value, maxlength: 80, oninput });
  return box;
}

/** @param {SchoolClass} schoolClass @param {() => void} deleted */
function editList({ id, name }, deleted) {
  const now = () => classes().find((one) => one.id === id);
  const list = el("ul", { class: "class-names" });
  const undo = undoLine(() => {
    drawList();
    title.focus();
  });
  const drawList = () => {
    fill(list, now()?.children.map(childRow));
    undo.show();
  };

  /** @param {Pupil} child @param {number} at */
  function childRow(child, at) {
    const box = nameBox(child.name, (typed) =>
      editClass(id, ({ children }) => {
        for (const one of children) if (one.id === child.id) one.name = typed;
      }),
    );
    const label = say("tools.class.child", { number: at + 1 });
    box.ariaLabel = label;
    const remove = () => {
      const before = now();
      if (!before) return;
      editClass(id, (copy) => removeChild(copy, child.id));
      offerUndo(say("tools.class.deleted.child"), () =>
        editClass(id, (copy) => restoreChild(copy, child.id, before)),
      );
      drawList();
      (list.querySelectorAll("button")[at] ?? title).focus();
    };
    const ask = () => {
      const schoolClass = now();
      if (!schoolClass?.days.some(({ papers }) => papers[child.id])) return remove();
      const name = childName(schoolClass, child.id);
      confirmDeleting(say("tools.class.remove-child", { name }), remove);
    };
    const removeButton = button(say("tools.pack.remove"), ask, { class: "link" });
    return el("li", {}, el("div", { role: "group", "aria-label": label }, box, removeButton));
  }

  const title = nameBox(name, (typed) => editClass(id, (copy) => (copy.name = typed)));
  const more = namesForm((names) => {
    editClass(id, (copy) => names.forEach((one) => addChild(copy, one)));
    drawList();
    list.lastElementChild?.querySelector("input")?.focus();
  });
  const askToDelete = () =>
    confirmDeleting(say("tools.class.delete-class", { name: now()?.name }), () => {
      const before = now();
      dialog.close();
      if (!before) return;
      deleteClass(id);
      offerUndo(say("tools.class.deleted.class"), () => {
        keepClass(before);
        chooseClass(id);
      });
      deleted();
    });
  const { dialog } = openDialog(
    say("tools.class.edit"),
    "small",
    el("label", {}, say("tools.class.name"), title),
    list,
    undo.node,
    more,
    el("p", {}, button(say("tools.class.delete-this"), askToDelete, { class: "link danger" })),
  );
  drawList();
}

/** @param {() => void} created Moves the focus on to the next step. */
export function classList(created) {
  const onchange = () => chooseClass(menu.value);
  /** @type {HTMLSelectElement} */
  const menu = el("select", { "aria-label": say("tools.class.title"), onchange });
  const size = el("span", { class: "hint" });
  const editChosen = () => {
    const schoolClass = chosenClass();
    if (schoolClass) editList(schoolClass, () => add.focus());
  };
  const edit = button(say("tools.class.edit"), editChosen, { id: "edit-class", class: "link" });
  const add = button(say("tools.class.new"), () => createClass(created), { id: "new-class" });
  const undo = undoLine(() => menu.focus());
  const node = el(
    "section",
    { class: "tool" },
    el("h2", {}, say("tools.class.title")),
    el("div", { class: "buttons" }, menu, size, edit, add),
    undo.node,
    el("p", {}, say("tools.class.about")),
  );

  function show() {
    const schoolClass = chosenClass();
    const options = classes().map(({ id, name }) => ({ value: id, label: name }));
    redraw(menu, [JSON.stringify(options)], () => options.map(optionNode));
    menu.value = schoolClass?.id ?? "";
    write(size, say("tools.class.size", { count: schoolClass?.children.length ?? 0 }));
    for (const part of [menu, size, edit]) part.hidden = !schoolClass;
    add.className = schoolClass ? "link" : "solid";
    undo.show();
  }
  return { node, show };
}
