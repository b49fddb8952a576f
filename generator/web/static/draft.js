// The deck being edited: a deck file's settings as typed, kept in the browser across reloads.

const STORE = "tenfold.draft.1";

// `aside` holds what was typed into fields that are now switched off.
let state = stored() ?? { settings: null, aside: {}, edited: false, earlier: null };
let resolved = {};
let listener = () => {};

function stored() {
  try {
    // Each tab has its own draft. A new tab starts from the one last edited.
    return JSON.parse(sessionStorage.getItem(STORE) ?? localStorage.getItem(STORE));
  } catch {
    return null;
  }
}

function store() {
  try {
    for (const storage of [sessionStorage, localStorage])
      storage.setItem(STORE, JSON.stringify(state));
  } catch {
    // Storage is full or switched off. The page still works until it is reloaded.
  }
}

export const isGroup = (value) => value?.constructor === Object;
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const find = (tree, key) =>
  key.split(".").reduce((group, name) => (isGroup(group) ? group[name] : undefined), tree);

function put(group, [name, ...rest], value) {
  if (rest.length) {
    const inner = isGroup(group[name]) ? group[name] : {};
    put(inner, rest, value);
    value = Object.keys(inner).length ? inner : undefined;
  }
  if (value === undefined) delete group[name];
  else group[name] = value;
}

export const draft = {
  settings: () => state.settings,
  typed: (key) => find(state.settings, key) ?? undefined,
  /** What the setting came to in the last deck that loaded. */
  resolved: (key) => find(resolved, key),
  value: (key) => draft.typed(key) ?? draft.resolved(key),
  aside: (name) => state.aside[name],
  hasEarlier: () => Boolean(state.earlier),
  onChange(callback) {
    listener = callback;
  },
  resolve(settings) {
    resolved = settings;
  },
  /** A value of `undefined` removes the setting. */
  change(changes, aside = {}) {
    for (const [key, value] of Object.entries(changes)) put(state.settings, key.split("."), value);
    Object.assign(state.aside, aside);
    state.edited = true;
    store();
    listener();
  },
  /** An edited draft is set aside, never dropped. */
  start(settings, edited = false) {
    const earlier = state.edited ? { ...state, earlier: null } : state.earlier;
    state = { settings: structuredClone(settings), aside: {}, edited, earlier };
    resolved = {};
    store();
  },
  bringBack() {
    state = { ...state.earlier, earlier: state.edited ? { ...state, earlier: null } : null };
    resolved = {};
    store();
  },
};
