// The nouns and features of an entry, each with its count and a sign of where it came from.

import { html } from "../dom.js";
import { note, number } from "../widgets.js";

const SOURCES = {
  dictionary: {
    sign: "°",
    meaning: "From the model’s own list, which in the default models is model-labelled.",
  },
  lent: { sign: "*", meaning: "Not seen with this verb, but lent by its partner or like verbs." },
};

const signOf = (source) => SOURCES[source] && html("span", { class: "sign" }, SOURCES[source].sign);

/** `asked` holds the parameters that find the item's sentences. */
export function item(text, { count, source }, drawer, asked, lang) {
  const whyUnseen = !count && SOURCES[source]?.meaning;
  const handle = drawer.handle(html("span", { lang }, text), asked, whyUnseen);
  return html("li", {}, handle, signOf(source), count > 0 && html("small", {}, number(count)));
}

export function keyToSigns(items) {
  const used = Object.keys(SOURCES).filter((name) => items.some(({ source }) => source === name));
  return used.map((name) => note(signOf(name), " ", SOURCES[name].meaning));
}
