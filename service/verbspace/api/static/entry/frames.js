// The cases, prepositions or particles that a verb takes, numbered like a dictionary's senses.

import { html } from "../dom.js";
import { note, percent, times } from "../widgets.js";
import { item } from "./items.js";
import { pattern } from "./patterns.js";

const ALWAYS_SHOWN = 4;
const NOUNS_SHOWN = 8;

function shareOfUses({ count, share }) {
  if (!count) return html("small", { class: "share" }, "lent by its partner");
  const bar = html("span", { class: "bar" }, html("span"));
  bar.style.setProperty("--share", Math.min(share, 1));
  return html("small", { class: "share" }, `${percent(share)}, ${times(count)}`, bar);
}

export function frames({ key, frames }, sentences, { lang }) {
  if (!frames.length) return null;
  const row = (frame) => {
    const { marker, fillers } = frame;
    const drawer = sentences.drawer();
    const name = html("span", {}, pattern(key, marker, lang));
    const nouns = fillers.slice(0, NOUNS_SHOWN).map(({ word, count }) => {
      const source = count ? "corpus" : "lent";
      return item(word, { count, source }, drawer, { marker, word }, lang);
    });
    return html(
      "li",
      {},
      html("div", { class: "pattern" }, drawer.handle(name, { marker }), shareOfUses(frame)),
      html("ul", { class: "items" }, nouns),
      drawer.panel,
    );
  };
  const rarer = frames.slice(ALWAYS_SHOWN);
  return [
    sentences.areKept && note("Choose a frame or a word to see its sentences."),
    html("ol", {}, frames.slice(0, ALWAYS_SHOWN).map(row)),
    rarer.length &&
      html(
        "details",
        {},
        html("summary", {}, `${rarer.length} more`),
        html("ol", { start: ALWAYS_SHOWN + 1 }, rarer.map(row)),
      ),
  ];
}
