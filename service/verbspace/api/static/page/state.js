// The URL's fragment is the whole state. It never reaches the server or its logs.

import { VIEWS } from "../views/index.js";

export const fragment = (state) => `#${new URLSearchParams(state)}`;

/** A link with a `word` and no view asks for its neighbours. An unknown view gives the first. */
function viewNamed(given) {
  return given.get("view") ?? (given.has("word") ? "neighbours" : null);
}

function valueOf({ name, value, options }, given) {
  if (options) return options.includes(given.get(name)) ? given.get(name) : options[0];
  return value === false ? given.get(name) === "true" : (given.get(name) ?? value);
}

export function stateOf(hash, models) {
  const given = new URLSearchParams(hash.slice(1));
  const model = models.find(({ name }) => name === given.get("model")) ?? models[0];
  const offered = VIEWS.filter((view) => view.offered(model));
  const view = offered.find(({ name }) => name === viewNamed(given)) ?? offered[0];
  const fields = view.fields(model, given);
  const values = Object.fromEntries(fields.map((field) => [field.name, valueOf(field, given)]));
  const linkTo = (view, values) => fragment({ model: model.name, view, ...values });
  const link = (changes) => linkTo(view.name, { ...values, ...changes });
  return { model, lang: model.language, offered, view, fields, values, link, linkTo };
}
