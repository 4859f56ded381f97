// Offers the models in whose script the user has typed.

import { byId, fill, html, joined } from "../dom.js";
import { resume } from "./drafts.js";

/** Ways of writing that Unicode knows as other scripts. */
const MIXED = {
  Jpan: ["Han", "Hiragana", "Katakana"],
  Kore: ["Han", "Hangul"],
  Hans: ["Han"],
  Hant: ["Han"],
};

const scriptOf = (model) => new Intl.Locale(model.language).maximize().script;

/** In bytes, so that a kanji outweighs a letter, and a Latin brand name does not win a sentence. */
function amountIn(script, text) {
  const letters = (MIXED[script] ?? [script]).map((name) => `\\p{Script=${name}}`).join("");
  return new Blob([text.replace(new RegExp(`[^${letters}]+`, "gu"), "")]).size;
}

function betterModels(text, current, models) {
  if (!scriptOf(current)) return [];
  const amountFor = (model) => (scriptOf(model) ? amountIn(scriptOf(model), text) : 0);
  const most = Math.max(...models.map(amountFor));
  return most > amountFor(current) ? models.filter((model) => amountFor(model) === most) : [];
}

export function offerModel({ model, view, fields }, models, values) {
  const typed = fields.filter(({ value, hidden }) => typeof value === "string" && !hidden);
  const text = typed.map(({ name }) => values[name]).join(" ");
  const better = betterModels(text, model, models.filter(view.offered));
  const links = better.map((other) =>
    html("a", { href: resume(other, view) }, `Ask the ${other.name} model`),
  );
  fill(byId("offer"), links.length && ["This is in another script. ", joined(links, " · ")]);
}
