// All that the reply says of one span, in words.

import { html, joined } from "../dom.js";
import { byPhase } from "../entry/timeline.js";
import { note, wordLink } from "../widgets.js";

export function spanDetails(span, kin, { linkTo, lang }) {
  const { text, key, label, verb, confidence, source, fit, features = [] } = span;
  const quoted = (text) => html("i", { lang }, text);
  const entryOf = (verb) => wordLink(verb, linkTo("verb", { verb }), lang);
  const what = verb ? [`${label} of `, entryOf(verb.key)] : [`${label}, `, entryOf(key)];
  const figures = [
    `confidence ${confidence.toFixed(2)}`,
    source && `by the ${source}`,
    fit != null && `fit ${fit.toFixed(2)}`,
  ];
  const cast = verb
    ? []
    : kin.map((other) => html("span", {}, `${other.label} `, quoted(other.text)));
  const typical = byPhase(features).map(
    ([phase, found]) => `${phase}: ${found.map(({ gloss }) => gloss).join(", ")}`,
  );
  return html(
    "div",
    {},
    html(
      "p",
      {},
      html("b", { lang }, text),
      ": ",
      what,
      " ",
      html("small", {}, joined(figures, ", ")),
    ),
    cast.length && html("p", {}, "With ", joined(cast, ", ")),
    typical.length && note(`Typically, ${typical.join("; ")}.`),
  );
}
