import { html, joined } from "../dom.js";
import { frames } from "../entry/frames.js";
import { headword } from "../entry/headword.js";
import { roles } from "../entry/roles.js";
import { Sentences } from "../entry/sentences.js";
import { timeline } from "../entry/timeline.js";
import { didYouMean, note, wordLink } from "../widgets.js";
import { sample } from "./samples.js";

const part = (name, heading, content) =>
  content && html("section", { class: name }, html("h3", {}, heading), content);

function nearVerbs({ key, neighbours }, { link, linkTo, lang }) {
  const links = neighbours.map(({ word }) => wordLink(word, link({ verb: word }), lang));
  const onMap = linkTo("neighbours", { word: key });
  return [
    links.length ? html("p", {}, joined(links, ", ")) : note("None found."),
    note(html("a", { href: onMap }, "All its neighbours, on a map")),
  ];
}

function whatIsMissing({ tables }) {
  if (!tables.length) return "This model has no role tables, and so no frames, nouns or sentences.";
  if (!tables.includes("examples")) return "This model keeps no sentences.";
}

export const verb = {
  name: "verb",
  title: "Verb",
  offered: () => true,
  fields: (model) => [{ name: "verb", label: "Verb", value: sample(model, "word") }],
  subject: ({ verb }) => verb,
  calls: ({ verb }) => [{ path: "verb", query: { word: verb } }],
  advise: ({ word, suggestions }, { link, linkTo, lang }) =>
    didYouMean(suggestions, (verb) => link({ verb }), lang) ??
    (word && html("a", { href: linkTo("neighbours", { word }) }, "Look for its neighbours")),
  draw([entry], state) {
    const sentences = new Sentences(state.model, entry);
    const body = [
      part("frames", "Frames", frames(entry, sentences, state)),
      part("roles", "Who and what takes part", roles(entry, sentences, state)),
      part("timeline", "Before, during and after", timeline(entry, sentences)),
    ];
    const margin = [
      part("examples", "Examples", sentences.ofVerb()),
      part("near", "Near verbs", nearVerbs(entry, state)),
    ];
    const missing = whatIsMissing(state.model);
    return html(
      "article",
      { class: "entry" },
      headword(entry, state),
      body.some(Boolean) && html("div", { class: "body" }, body),
      html("aside", {}, margin, missing && note(missing)),
    );
  },
};
