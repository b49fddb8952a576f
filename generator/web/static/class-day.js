// One day's tickets: who is marked, which answers cannot be read, and the groups.

/** @import {Day, Report, SchoolClass} from "./class-types.js" */
/** @import {Outcome} from "./class-upload.js" */
import { confirmDeleting } from "./class-list.js";
import {
  addDay,
  childName,
  dayOf,
  isDone,
  shortDate,
  sortDays,
  ticketName,
} from "./class-marks.js";
import { supplyQuestions } from "./class-migration.js";
import { reportOf, sentClass } from "./class-report.js";
import { nameButtons } from "./class-roll.js";
import { chosenClass, editClass } from "./class-store.js";
import { pickTicket, ticketsInKit } from "./class-tickets.js";
import { offerUndo } from "./class-undo.js";
import { uploadGrid } from "./class-upload.js";
import { optionNode } from "./controls.js";
import { button, el, filePicker, redraw } from "./dom.js";
import { deliver, jobButton, madeBy, whileBusy } from "./downloads.js";
import { startMarking } from "./marking.js";
import { describe } from "./problems.js";
import { refusalOf } from "./python.js";
import { state, update } from "./state.js";
import { say } from "./words.js";

const GROUPS_JOB = "groups";
const GRID_JOB = "grid";

let shownDay = "";
/** What came of the last upload. @type {?Outcome} */
let outcome = null;

/** The class and the day that are shown: by default, the latest. */
function shown() {
  const schoolClass = chosenClass();
  const day = schoolClass && (dayOf(schoolClass, shownDay) ?? schoolClass.days.at(-1));
  return schoolClass && day ? { schoolClass, day } : null;
}

/** @param {string} id */
function showDay(id) {
  shownDay = id;
  outcome = null;
  update({});
}

/** @param {string} [child] */
function mark(child) {
  const now = shown();
  if (now) startMarking(now.schoolClass, now.day, child);
}

function markNewTicket() {
  const classId = chosenClass()?.id ?? "";
  pickTicket((ticket) => {
    editClass(classId, (copy) => {
      // A day on which nothing was entered was a false start.
      copy.days = copy.days.filter(({ papers }) => Object.keys(papers).length > 0);
      showDay(addDay(copy, ticket).id);
    });
    mark();
  });
}

/** @param {File} file */
const takeGrid = (file) =>
  whileBusy(GRID_JOB, () =>
    uploadGrid(file, chosenClass(), (told) => {
      shownDay = told.day ?? shownDay;
      outcome = told;
      update({});
    }),
  );

/** @param {string} date */
function setDate(date) {
  const now = shown();
  if (!now || !/^\d{4}-\d\d-\d\d$/.test(date)) return;
  shownDay = now.day.id;
  editClass(now.schoolClass.id, (copy) => {
    for (const day of copy.days) if (day.id === now.day.id) day.date = date;
    sortDays(copy);
  });
}

/** @param {() => void} deleted */
function deleteDay(deleted) {
  const now = shown();
  if (!now) return;
  confirmDeleting(say("tools.marks.delete-day", { date: shortDate(now.day) }), () => {
    outcome = null;
    editClass(now.schoolClass.id, (copy) => {
      copy.days = copy.days.filter(({ id }) => id !== now.day.id);
    });
    offerUndo(say("tools.class.deleted.day", { date: shortDate(now.day) }), () => {
      shownDay = now.day.id;
      editClass(now.schoolClass.id, (copy) => {
        copy.days.push(now.day);
        sortDays(copy);
      });
    });
    deleted();
  });
}

function downloadGroups() {
  const now = shown();
  if (!now) return;
  const asked = { class: sentClass(now.schoolClass), day: now.day.id };
  deliver(GROUPS_JOB, madeBy(GROUPS_JOB, asked), JSON.stringify(asked));
}

/** @param {SchoolClass} schoolClass @param {Day} day */
function dayName({ tickets }, day) {
  const [first] = Object.values(day.papers);
  return `${shortDate(day)} · ${ticketName(tickets[first?.ticket ?? day.ticket])}`;
}

/** @param {SchoolClass} schoolClass @param {Day} day @param {Report} report */
function unreadableAnswers(schoolClass, day, report) {
  return Object.entries(report.scores[day.id]).flatMap(([child, { unreadable }]) =>
    Object.values(unreadable).map(({ label, cause, fix }) => {
      const where = say("tools.marks.where", { name: childName(schoolClass, child), label });
      const link = button(where, () => mark(child), { class: "link" });
      return el("p", { class: "problem" }, el("b", {}, link, " ", cause), " ", fix);
    }),
  );
}

/** @param {SchoolClass} schoolClass @param {Day} day @param {Report} report */
function groupList(schoolClass, day, report) {
  const groups = report.groups[day.id];
  if (groups.length === 0) return null;
  const scores = report.scores[day.id];
  const names = (/** @type {string[]} */ ids) =>
    ids.map((id) => childName(schoolClass, id)).join("\u00a0· ");
  const entries = groups.map(({ name, findings }) => {
    const lines = findings.map((one) =>
      el("dd", {}, el("small", {}, one.name), " ", el("p", {}, names(one.children))),
    );
    return el("div", {}, el("dt", {}, name), lines);
  });
  // Nobody drops out of sight: the others are named too.
  const others = schoolClass.children.map(({ id }) => id).filter((id) => !scores[id]?.finding);
  const rest = {
    "tools.marks.absent": others.filter((id) => scores[id]?.isAbsent),
    "tools.groups.left": others.filter((id) => !scores[id]?.isAbsent),
  };
  for (const [heading, ids] of Object.entries(rest)) {
    const entry = [el("dt", {}, say(heading)), el("dd", {}, el("p", {}, names(ids)))];
    if (ids.length) entries.push(el("div", { class: "others" }, entry));
  }
  return [el("h3", {}, say("tools.groups.title")), el("dl", {}, entries)];
}

/** Offers to find the questions of marks that an earlier release kept without them. */
function oldMarksNote() {
  /** @param {File} kit */
  async function takeKit(kit) {
    const classId = chosenClass()?.id ?? "";
    try {
      const tickets = await ticketsInKit(kit);
      editClass(classId, (copy) => {
        const hasFitted = supplyQuestions(copy, tickets);
        outcome = hasFitted ? null : { remarks: [say("tools.marks.other-kit")], problems: [] };
      });
    } catch (error) {
      outcome = { remarks: [], problems: refusalOf(error).problems };
      update({});
    }
  }
  const picker = filePicker("old-kit-file", say("tools.marks.from-kit"), ".zip", takeKit);
  return el("div", { class: "note" }, el("p", {}, say("tools.marks.old")), picker);
}

export function classDay() {
  const start = button(say("tools.marks.new"), markNewTicket, { id: "new-day" });
  const picker = filePicker("grid-file", say("tools.marks.upload"), ".csv,.txt,.xlsx", takeGrid);
  picker[0].dataset.job = GRID_JOB;
  const told = el("div", { role: "status" });
  /** @type {HTMLSelectElement} */
  const menu = el("select", { onchange: () => showDay(menu.value) });
  /** @type {HTMLInputElement} */
  const date = el("input", { type: "date", onchange: () => setDate(date.value) });
  const remove = () => deleteDay(() => start.focus());
  const goOn = button(say("tools.marks.go-on"), () => mark(), { class: "solid" });
  const roll = nameButtons(mark);
  const oldMarks = oldMarksNote();
  const problems = el("div", { role: "alert" });
  const found = el("div", { class: "found" });
  const download = jobButton(GROUPS_JOB, say("tools.groups.download"), downloadGroups, {
    class: "solid",
  });
  const unprintable = el("div", { role: "status" });
  const details = el(
    "div",
    { class: "day" },
    el(
      "div",
      { class: "which-day" },
      el("label", {}, say("tools.marks.taken"), menu),
      el("label", {}, say("tools.marks.date"), date),
      button(say("tools.class.delete"), remove, { class: "link" }),
    ),
    roll.node,
    oldMarks,
    goOn,
    problems,
    found,
    download,
    unprintable,
  );
  const node = el(
    "section",
    { class: "tool" },
    el("h2", {}, say("tools.marks.title")),
    el("p", {}, say("tools.marks.about")),
    el("div", { class: "buttons" }, start, picker),
    told,
    details,
  );

  /** @param {SchoolClass} schoolClass @param {Day} day */
  function showDetails(schoolClass, day) {
    const days = schoolClass.days.map((one) => ({
      value: one.id,
      label: dayName(schoolClass, one),
    }));
    redraw(menu, [JSON.stringify(days)], () => days.map(optionNode));
    menu.value = day.id;
    if (document.activeElement !== date) date.value = day.date;
    roll.show(schoolClass, day);
    oldMarks.hidden = !schoolClass.tickets[day.ticket].key;
    goOn.hidden = schoolClass.children.every(({ id }) => isDone(day, id));
    const { report, problems: refused } = reportOf(schoolClass);
    redraw(problems, [report, refused, day], () => {
      if (report) return unreadableAnswers(schoolClass, day, report);
      return refused?.map((one) => describe(one));
    });
    redraw(found, [report, day], () => report && groupList(schoolClass, day, report));
    download.hidden = !found.firstChild;
    const remarks = found.firstChild && state.results[GROUPS_JOB]?.remarks;
    redraw(unprintable, [remarks], () => remarks?.map(hint));
  }

  function show() {
    const now = shown();
    const schoolClass = chosenClass();
    if (outcome?.classId && outcome.classId !== schoolClass?.id) outcome = null;
    start.hidden = !schoolClass?.children.length;
    start.className = now ? "" : "solid";
    details.hidden = !now;
    redraw(told, [outcome], () => [
      outcome?.problems.map((one) => describe(one)),
      outcome?.remarks.map(hint),
    ]);
    if (now) showDetails(now.schoolClass, now.day);
    // A deleted class leaves no name behind on the page.
    else for (const part of [roll.node, problems, found]) redraw(part, [], () => null);
  }
  return { node, show, focus: () => start.focus() };
}

/** @param {string} text */
function hint(text) {
  return el("p", { class: "hint" }, text);
}
