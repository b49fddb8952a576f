// Moves between the gallery and the editor, and opens deck files.

import { button, byId, el, fill, onFile } from "./dom.js";
import { draft } from "./draft.js";
import { buildEditor, closeEditor, openEditor } from "./editor.js";
import { buildGallery } from "./gallery.js";
import { describe } from "./problems.js";
import { loadCatalog, problemsOf, upload } from "./server.js";

const notify = (...nodes) => fill(byId("notice"), nodes);

function bringBack() {
  draft.bringBack();
  enterEditor();
}

function route(event) {
  const editing = location.hash === "#edit" && Boolean(draft.settings());
  byId("gallery").hidden = editing;
  byId("editor").hidden = byId("to-gallery").hidden = !editing;
  byId("carry-on").hidden = !draft.settings();
  const offer = button("Go back to it", bringBack);
  const dismiss = button("Hide", () => notify());
  notify(
    event &&
      editing &&
      draft.hasEarlier() &&
      el("p", { class: "notice" }, "The deck that you edited before is kept.", offer, dismiss),
  );
  if (editing) openEditor();
  else {
    closeEditor();
    document.title = "Tenfold";
  }
  if (event) document.querySelector("section:not([hidden]) h1").focus();
}

function enterEditor() {
  if (location.hash === "#edit") route(new Event("reopen"));
  else location.hash = "#edit";
}

function explain(error, file) {
  notify(
    el(
      "div",
      { class: "notice" },
      problemsOf(error).map((problem) => describe({ ...problem, file })),
    ),
  );
}

async function openDeck(file) {
  try {
    draft.start((await upload("/deck/open", file)).settings, true);
    enterEditor();
  } catch (error) {
    explain(error, file.name);
  }
}

try {
  await loadCatalog();
  buildGallery((deck) => draft.start(deck.settings));
  buildEditor();
  byId("open-deck").addEventListener("click", () => byId("deck-file").click());
  onFile(byId("deck-file"), openDeck);
  byId("open-deck").hidden = false;
  addEventListener("hashchange", route);
  route();
} catch (error) {
  explain(error);
}
