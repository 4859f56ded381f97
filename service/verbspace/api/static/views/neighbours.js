import { html } from "../dom.js";
import { card, didYouMean, note, rankedList } from "../widgets.js";
import { wordMap } from "./map.js";
import { sample } from "./samples.js";

const TAGS = ["any", "NOUN", "VERB", "ADJ", "ADV", "PROPN"];

export const neighbours = {
  name: "neighbours",
  title: "Neighbours",
  offered: () => true,
  fields: (model) => [
    { name: "word", label: "Word", value: sample(model, "word") },
    { name: "pos", label: "Part of speech", options: TAGS },
    { name: "lemmas", label: "One form a lemma", value: false },
  ],
  subject: ({ word }) => word,
  calls({ word, pos, lemmas }) {
    const query = { word, k: 20, ...(pos !== "any" && { pos }), ...(lemmas && { lemmas }) };
    return [{ path: "map", query }];
  },
  advise: ({ suggestions }, { link, lang }) =>
    didYouMean(suggestions, (word) => link({ word }), lang),
  draw([reply], { link, lang }) {
    const linkTo = (word) => link({ word });
    const respelt = didYouMean(reply.did_you_mean, linkTo, lang);
    const list = card(
      ["Near ", html("span", { lang }, reply.key)],
      respelt && note(respelt),
      rankedList(reply.results, linkTo, lang),
    );
    const map = html("div", { class: "card" }, wordMap(reply, linkTo, lang));
    return html("div", { class: "beside" }, list, map);
  },
};
