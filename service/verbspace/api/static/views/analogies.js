import { html } from "../dom.js";
import { card, note, rankedList } from "../widgets.js";
import { sample } from "./samples.js";
import { pairsOf, wordsOf } from "./typed-lists.js";

export const analogies = {
  name: "analogies",
  title: "Analogies",
  offered: () => true,
  fields: (model) => [
    {
      name: "examples",
      label: "Examples, one pair a line",
      value: sample(model, "examples"),
      rows: 5,
    },
    { name: "words", label: "Words to ask about, split by commas", value: sample(model, "words") },
    { name: "method", label: "Method", options: ["auto", "lrcos", "lrcosp", "3cosavg"] },
  ],
  subject: ({ words }) => words,
  calls: ({ examples, words, method }) => [
    { path: "analogy", body: { examples: pairsOf(examples), words: wordsOf(words), method, k: 5 } },
  ],
  draw([{ items, skipped }], { link, linkTo, lang }) {
    const toNeighbours = (word) => linkTo("neighbours", { word });
    const answer = ({ word, error, results }) =>
      card(
        html("span", { lang }, word),
        error ? note(error.detail) : rankedList(results, toNeighbours, lang),
      );
    // A phrase that the model does not know as a whole may be a list without its commas.
    const [first] = items;
    const mayBeList =
      items.length === 1 && /\s/.test(first.word) && (first.error || first.origin === "parts");
    const apart = mayBeList && link({ words: first.word.split(/\s+/).join(", ") });
    const unknown = skipped.map((pair) => pair.join(", ")).join("; ");
    return [
      unknown && note("Skipped as unknown: ", html("span", { lang }, unknown)),
      apart && note("Read as one phrase. ", html("a", { href: apart }, "Ask about each word")),
      html("div", { class: "columns" }, items.map(answer)),
    ];
  },
};
