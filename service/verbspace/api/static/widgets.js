// Small pieces that several views draw.

import { html, joined } from "./dom.js";

export const wordLink = (word, href, lang) => html("a", { class: "word", href, lang }, word);

export const note = (...content) => html("p", { class: "note" }, content);

export const number = (value) => value.toLocaleString("en");

export const times = (count) => (count === 1 ? "once" : `${number(count)} times`);

export const percent = (share) => (share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);

/** Follows an answer that no list gave. A guess is never rounded up to certainty. */
export const predicted = (score) =>
  html("small", {}, ` (predicted,\u00a0${Math.min(score, 0.99).toFixed(2)})`);

export const card = (heading, ...content) =>
  html("section", { class: "card" }, html("h2", {}, heading), content);

/** From pairs of a term and what is said of it. */
export const definitions = (pairs) =>
  html(
    "dl",
    {},
    pairs.map(([term, said]) => html("div", {}, html("dt", {}, term), html("dd", {}, said))),
  );

export function rankedList(results, linkTo, lang) {
  if (!results.length) return note("Nothing found.");
  const item = ({ word, score }) =>
    html("li", {}, wordLink(word, linkTo(word), lang), html("small", {}, score.toFixed(2)));
  return html("ol", { class: "ranked" }, results.map(item));
}

export function didYouMean(words, linkTo, lang) {
  if (!words?.length) return null;
  const links = words.map((word) => wordLink(word, linkTo(word), lang));
  return ["Did you mean ", joined(links, ", "), "?"];
}
