// What was typed or chosen follows the user to other views and models. Samples do not.

import { readForm } from "./form.js";
import { fragment } from "./state.js";

const drafts = new Map();

/** The views that look up one word share it. */
const draftName = (name) => (name === "verb" ? "word" : name);

export function watchTyping(form, afterwards) {
  form.addEventListener("input", ({ target: { name } }) => {
    drafts.set(draftName(name), readForm(form)[name]);
    afterwards();
  });
}

/** What a link asked for counts as typed. */
export function adopt({ fields, values }) {
  for (const { name, value, options } of fields) {
    const [draft, shown] = [draftName(name), values[name]];
    if (shown !== (options ? options[0] : value)) drafts.set(draft, shown);
    else if (shown !== drafts.get(draft)) drafts.delete(draft);
  }
}

/** A link to a view as the user left it. */
export function resume(model, view) {
  const kept = view
    .fields(model, new URLSearchParams())
    .filter(({ name, hidden }) => !hidden && drafts.has(draftName(name)))
    .map(({ name }) => [name, drafts.get(draftName(name))]);
  return fragment({ model: model.name, view: view.name, ...Object.fromEntries(kept) });
}
