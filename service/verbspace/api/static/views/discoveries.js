import { byId, fill, html } from "../dom.js";
import { report } from "../page/problems.js";
import { note, number, wordLink } from "../widgets.js";
import { download } from "./download.js";

const PAGE = 50;
const COLUMNS = ["Word", "Class", "Confidence", "Forms"];

function classesOf({ classifiers, labels }, chosen) {
  const classifier = classifiers.includes(chosen) ? chosen : classifiers[0];
  return ["any", ...labels[classifier].filter((label) => label !== "other")];
}

/** Both links are always there, ahead of anything whose width changes, so that they never move. */
function pager(offset, shown, total, link) {
  const step = (name, target, leadsOn) => {
    const idle = { role: "link", "aria-disabled": "true", tabindex: -1 };
    const attributes = leadsOn ? { href: link({ offset: target }) } : idle;
    return html("a", { id: name.toLowerCase(), ...attributes }, name);
  };
  const range = shown ? `${number(offset + 1)}–${number(offset + shown)} of ` : "";
  return [
    step("Previous", Math.max(offset - PAGE, 0), offset > 0),
    step("Next", offset + PAGE, offset + PAGE < total),
    html("span", {}, `${range}${number(total)} found`),
  ];
}

function table(results, { linkTo, lang }) {
  const row = ({ word, label, confidence, forms }) => {
    const href = forms ? linkTo("verb", { verb: word }) : linkTo("neighbours", { word });
    return html(
      "tr",
      {},
      html("td", {}, wordLink(word, href, lang)),
      html("td", {}, label),
      html("td", {}, confidence.toFixed(3)),
      html("td", { lang }, forms?.slice(0, 5).join(", ")),
    );
  };
  const heads = COLUMNS.map((name) => html("th", { scope: "col" }, name));
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, heads)),
    html("tbody", {}, results.map(row)),
  );
}

export const discoveries = {
  name: "discoveries",
  title: "New verbs",
  offered: (model) => model.classifiers.length,
  fields: (model, given) => [
    { name: "classifier", label: "Classifier", options: model.classifiers },
    { name: "label", label: "Class", options: classesOf(model, given.get("classifier")) },
    { name: "confidence", label: "Least confidence", options: ["0.9", "0.99", "0.7", "0.5"] },
    { name: "known", label: "Dictionary words too", value: false },
    { name: "offset", value: "0", hidden: true },
  ],
  subject: ({ classifier, label }) => (label === "any" ? classifier : label),
  calls({ classifier, label, confidence, known, offset }) {
    const filters = {
      ...(label !== "any" && { label }),
      novel: !known,
      min_confidence: confidence,
    };
    return [{ path: `discover/${classifier}`, query: { ...filters, limit: PAGE, offset } }];
  },
  draw([{ results, total }], state, [call]) {
    const { values, link } = state;
    const save = () =>
      download(call, total, `${values.classifier}.csv`).then(
        () => fill(byId("status")),
        (problem) => report(problem, byId("status"), { retry: save }),
      );
    const controls = html(
      "p",
      { class: "pager" },
      pager(Number(values.offset), results.length, total, link),
      html("button", { type: "button", click: save }, "Download CSV"),
    );
    const none = note("None. Try a lower confidence, or take in the dictionary’s words.");
    return html("div", { class: "card" }, controls, total ? table(results, state) : none);
  },
};
