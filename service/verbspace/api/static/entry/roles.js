// The typical nouns of each role.

import { html } from "../dom.js";
import { note } from "../widgets.js";
import { item, keyToSigns } from "./items.js";

const QUESTIONS = {
  agent: "who does it",
  patient: "what undergoes it",
  recipient: "to whom",
  instrument: "with what",
  location: "where",
};

export function roles({ fillers }, sentences, { lang }) {
  const all = Object.values(fillers).flat();
  if (!all.length) return null;
  const row = ([role, nouns]) => {
    const drawer = sentences.drawer();
    const items = nouns.map((noun) =>
      item(noun.word, noun, drawer, { role, word: noun.word }, lang),
    );
    const name = [html("b", {}, role), " ", html("small", {}, QUESTIONS[role])];
    const list = items.length ? html("ul", { class: "items" }, items) : note("none typical");
    return html("div", {}, html("dt", {}, name), html("dd", {}, list, drawer.panel));
  };
  return [html("dl", {}, Object.entries(fillers).map(row)), keyToSigns(all)];
}
