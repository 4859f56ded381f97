// A word's partners, in its entry and in their own view.

import { joined } from "../dom.js";
import { predicted, wordLink } from "../widgets.js";

export const relationName = (name) => (name === "antonym" ? "opposite" : name);

export function partnerLinks(results, linkTo, lang) {
  const partner = ({ word, source, score }) => [
    wordLink(word, linkTo(word), lang),
    source === "model" && predicted(score),
  ];
  return joined(results.map(partner), ", ");
}
