// A frame's marker as a dictionary would print it: "помогать + dative", "〜に 会う".

import { html } from "../dom.js";

const TERMS = {
  object: "object",
  Nom: "nominative",
  Gen: "genitive",
  Dat: "dative",
  Acc: "accusative",
  Ins: "instrumental",
  Loc: "prepositional",
  Inf: "infinitive",
};
const VERB_COMES_LAST = ["ja"];

export function pattern(verb, marker, lang) {
  const head = html("span", { lang }, verb);
  if (VERB_COMES_LAST.includes(lang)) return [html("b", { lang }, `〜${marker}`), " ", head];
  const piece = (name) =>
    Object.hasOwn(TERMS, name)
      ? [" + ", html("i", {}, TERMS[name])]
      : [" ", html("b", { lang }, name)];
  return [head, marker.split("+").map(piece)];
}
