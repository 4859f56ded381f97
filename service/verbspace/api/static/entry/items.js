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

/** `asked` holds the parameters that find the item's sentences. */
export function item(text, { count, source }, drawer, asked, lang) {
  const { sign, meaning } = SOURCES[source] ?? {};
  const handle = drawer.handle(html("span", { lang }, text), asked, !count && meaning);
  const signed = sign && html("span", { class: "sign" }, sign);
  return html("li", {}, handle, signed, count > 0 && html("small", {}, number(count)));
}

export function keyToSigns(items) {
  const used = Object.keys(SOURCES).filter((name) => items.some(({ source }) => source === name));
  return used.map((name) => note(`${SOURCES[name].sign} ${SOURCES[name].meaning}`));
}
