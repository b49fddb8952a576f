// Reads and changes a class's children, days and papers. Nothing here draws or stores.

/** @import {Day, Paper, Pupil, SchoolClass, Ticket} from "./class-types.js" */
import { catalog } from "./catalog.js";
import { newId } from "./class-store.js";
import { say } from "./words.js";

const dates = new Intl.DateTimeFormat(catalog.language, {
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});

/** The teacher's own date, such as 2026-09-30. @param {number} time */
export function dateAt(time) {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/** @param {Day} day */
export const shortDate = (day) => dates.format(new Date(day.date));

/** The same for two names that differ only in capitals or spacing. @param {string} name */
export const nameKey = (name) =>
  name.normalize().replaceAll("’", "'").trim().replace(/\s+/g, " ").toLowerCase();

/** Children of one name are numbered. @param {SchoolClass} schoolClass @param {string} id */
export function childName({ children }, id) {
  const name = children.find((child) => child.id === id)?.name ?? "";
  const namesakes = children.filter((child) => nameKey(child.name) === nameKey(name));
  if (namesakes.length < 2) return name;
  return `${name} (${namesakes.findIndex((child) => child.id === id) + 1})`;
}

/** @param {SchoolClass} schoolClass @param {string} name @returns {Pupil} */
export function addChild(schoolClass, name) {
  const child = { id: newId(), name };
  schoolClass.children.push(child);
  return child;
}

/** @param {SchoolClass} schoolClass @param {string} id */
export function removeChild(schoolClass, id) {
  schoolClass.children = schoolClass.children.filter((child) => child.id !== id);
  for (const day of schoolClass.days) delete day.papers[id];
}

/**
 * Puts a child back, with the place in the list and the papers that the child had `before`.
 * @param {SchoolClass} schoolClass @param {string} id @param {SchoolClass} before
 */
export function restoreChild(schoolClass, id, before) {
  const place = before.children.findIndex((child) => child.id === id);
  schoolClass.children.splice(place, 0, before.children[place]);
  for (const day of schoolClass.days) {
    const paper = dayOf(before, day.id)?.papers[id];
    if (paper) day.papers[id] = paper;
  }
}

/** @param {SchoolClass} schoolClass @param {Ticket} ticket @returns {Day} */
export function addDay(schoolClass, ticket, date = dateAt(Date.now())) {
  const day = { id: newId(), date, ticket: ticket.code, papers: {} };
  schoolClass.tickets[ticket.code] = ticket;
  schoolClass.days.push(day);
  sortDays(schoolClass);
  return day;
}

/** @param {SchoolClass} schoolClass */
export function sortDays({ days }) {
  days.sort((one, other) => one.date.localeCompare(other.date));
}

/** @param {SchoolClass} schoolClass @param {string} id */
export const dayOf = ({ days }, id) => days.find((day) => day.id === id);

/** The child's paper, or an untouched one. @param {Day} day @param {string} child @returns {Paper} */
export const paperOf = (day, child) =>
  day.papers[child] ?? { ticket: day.ticket, status: "started", answers: {} };

/** @param {Day} day @param {string} child */
export const isDone = (day, child) => paperOf(day, child).status !== "started";

/**
 * Answers never pass to other questions. They are set aside, in case she changes back.
 * @param {Paper} paper @param {string} code
 */
export function changeTicket(paper, code) {
  if (code === paper.ticket) return;
  paper.aside = { ...paper.aside, [paper.ticket]: paper.answers };
  paper.answers = paper.aside[code] ?? {};
  delete paper.doubts;
  paper.ticket = code;
  paper.status = "started";
}

/** Its deck's title, with its week from the second on. @param {Ticket} ticket */
export const ticketTitle = ({ title, week = 1 }) =>
  week > 1 ? say("tools.marks.of-the-week", { title, week }) : title;

/** An old key has no printed code. @param {Ticket} ticket */
export const ticketName = (ticket) =>
  `${ticket.record ? ticket.code : ticket.name} · ${ticketTitle(ticket)}`;
