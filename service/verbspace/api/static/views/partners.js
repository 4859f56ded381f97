import { html } from "../dom.js";
import { partnerLinks, relationName } from "../entry/relations.js";
import { card, definitions, didYouMean } from "../widgets.js";
import { sample } from "./samples.js";

const REASONS = {
  wrong_direction: "none: the word is of this class itself",
  no_partner: "it has none",
  not_a_verb: "none: it is not a verb",
};

export const partners = {
  name: "partners",
  title: "Partners",
  offered: (model) => model.relations.length,
  fields: (model) => [{ name: "word", label: "Word", value: sample(model, "word") }],
  subject: ({ word }) => word,
  calls: ({ word }, model) =>
    model.relations.map((name) => ({ path: `relations/${name}`, query: { word }, optional: true })),
  advise: ({ suggestions }, { link, lang }) =>
    didYouMean(suggestions, (word) => link({ word }), lang),
  draw(replies, { model, link, lang }) {
    const found = replies.find(({ key }) => key);
    if (!found) throw replies[0].error;
    const said = ({ results, reason }) =>
      results?.length
        ? partnerLinks(results, (word) => link({ word }), lang)
        : html("small", {}, REASONS[reason] ?? "none found");
    const rows = model.relations.map((name, index) => [relationName(name), said(replies[index])]);
    return card(["Partners of ", html("span", { lang }, found.key)], definitions(rows));
  },
};
