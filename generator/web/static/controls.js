// Form controls. Each is `{node, keys, show}`: `keys` are the settings whose problems it displays,
// and `show` brings it up to date with the draft.

import { el, fill } from "./dom.js";
import { draft } from "./draft.js";
import { catalog } from "./server.js";
import { VALUES, plainName } from "./words.js";

export const idOf = (key) => `field-${key.replaceAll(".", "-")}`;

/** `inner` gets the label, or is a list of controls that gets a legend. */
export function field(key, label, inner, { hint, show, when = () => true, keys = [key] }) {
  const id = idOf(key);
  const grouped = Array.isArray(inner);
  const node = el(
    grouped ? "fieldset" : "div",
    { class: "field", "data-key": key },
    grouped ? el("legend", {}, label) : el("label", { for: id }, label),
    inner,
    hint && el("p", { class: "hint", id: `${id}-hint` }, hint),
    el("div", { class: "problems", id: `${id}-problems`, role: "alert" }),
  );
  const described = grouped ? node : Object.assign(inner, { id });
  described.setAttribute("aria-describedby", `${hint ? `${id}-hint ` : ""}${id}-problems`);
  return {
    node,
    keys,
    show() {
      node.hidden = !when();
      if (!node.hidden) show();
    },
  };
}

export const setter = (key) => (value) => draft.change({ [key]: value });

export function optionsOf(key) {
  return catalog.choices[key].map((value) => [value, VALUES[key]?.[value] ?? plainName(value)]);
}

/** A file may say `A4` or `3rd`. The deck's own reading of it then picks the option. */
export function chosen(key, options) {
  const values = options.map(([value]) => value);
  return [draft.typed(key), draft.resolved(key)]
    .map((said) => values.find((value) => value.toLowerCase() === String(said).toLowerCase()))
    .find((value) => value !== undefined);
}

/** Leaves a box alone while it is being typed in. */
export function showText(input, text) {
  if (document.activeElement !== input) input.value = text;
}

export function textBox(key, label, { inputmode, empty, ...rest } = {}) {
  const oninput = () => setter(key)(input.value.trim() ? input.value : undefined);
  const input = el("input", { type: "text", inputmode, autocomplete: "off", oninput });
  const show = () => {
    const usual = draft.resolved(key);
    showText(input, [draft.typed(key) ?? ""].flat().join(", "));
    input.placeholder = empty ?? (typeof usual === "string" ? usual : "");
  };
  return field(key, label, input, { ...rest, show });
}

export function menu(key, label, { options = optionsOf(key), set = setter(key), ...rest } = {}) {
  const plain = options.map(([value, name]) => el("option", { value }, name));
  const own = el("option", { value: "", disabled: true });
  const select = el("select", { onchange: () => set(select.value) }, plain);
  const show = () => {
    const value = chosen(key, options);
    const said = draft.value(key);
    if (value === undefined && said !== undefined) {
      fill(own, typeof said === "string" ? said : "From your file");
      select.append(own);
    } else own.remove();
    select.value = value ?? (said === undefined ? options[0][0] : "");
  };
  return field(key, label, select, { ...rest, show });
}

export function choice(type, name, value, label, onchange) {
  const input = el("input", { type, name, value, onchange });
  return { input, node: el("label", { class: "choice" }, input, el("span", {}, label)) };
}

export function radios(
  key,
  label,
  { options = optionsOf(key), set = setter(key), usual, ...rest } = {},
) {
  const choices = options.map(([value, name]) =>
    choice("radio", key, value, name, () => set(value)),
  );
  const show = () => {
    const value = chosen(key, options) ?? usual;
    for (const { input } of choices) input.checked = input.value === value;
  };
  const row = el(
    "div",
    { class: "segments" },
    choices.map((one) => one.node),
  );
  return field(key, label, [row], { ...rest, show });
}

/** A new tick goes last, and what was ticked keeps its order. */
export function ticks(key, label, { options, ticked, set = setter(key), ...rest }) {
  const { look = "chips", offered = () => true } = rest;
  const toggle = (value) => (event) =>
    set([...ticked().filter((one) => one !== value), ...(event.target.checked ? [value] : [])]);
  const choices = options.map(([value, name]) =>
    choice("checkbox", key, value, name, toggle(value)),
  );
  const show = () => {
    for (const { input, node } of choices) {
      input.checked = ticked().includes(input.value);
      node.hidden = !input.checked && !offered(input.value);
    }
    rest.show?.();
  };
  return field(
    key,
    label,
    [
      el(
        "div",
        { class: look },
        choices.map((one) => one.node),
      ),
    ],
    { ...rest, show },
  );
}

/** The list as typed if it holds only known values, or else as the deck read it. */
export function listed(key) {
  const typed = draft.typed(key);
  const known = (value) => value !== "all" && catalog.choices[key].includes(value);
  const list = Array.isArray(typed) && typed.every(known) ? typed : draft.resolved(key);
  return Array.isArray(list) ? list : [];
}
