// A view lists its fields, turns their values into calls, and draws the replies.

import { send } from "./client.js";
import { html, rankedList } from "./dom.js";
import { wordMap } from "./map.js";

const SAMPLES = {
  en: {
    word: "arrest",
    examples: "teach, teacher\nwrite, writer\nact, actor\nswim, swimmer",
    words: "dance, invent, run",
    text: "The police arrested a thief who had stolen a car. She knows the judge.",
  },
  ru: {
    word: "читать",
    examples: "делать, сделать\nрешать, решить\nписать, написать\nполучать, получить",
    words: "бросать, играть",
    text: "Мы стали печь хлеб, а он загуглил рецепт и долго читал его.",
  },
  ja: {
    word: "開く",
    examples: "上がる, 上げる\n集まる, 集める\n残る, 残す\n動く, 動かす",
    words: "決まる, 戻る",
    text: "ドアが開いた。彼は本を開いて、静かに読み始めた。",
  },
};
const PHASES = ["before", "during", "after"];
const ROLES = ["agent", "patient"];
const PAGE = 50;

const sample = (model, name) => SAMPLES[model.language]?.[name] ?? "";
const split = (text) =>
  text
    .split(/[,;:\t\n、，]/.test(text) ? /[,;:\t\n、，]/ : /\s/)
    .map((s) => s.trim())
    .filter(Boolean);
const toNeighbours = (link) => (word) => link({ view: "neighbours", word }, true);

const neighbours = {
  title: "Neighbours",
  offered: () => true,
  fields: (model) => [
    { name: "word", label: "Word", value: sample(model, "word") },
    {
      name: "pos",
      label: "Part of speech",
      options: ["any", "NOUN", "VERB", "ADJ", "ADV", "PROPN"],
    },
    { name: "lemmas", label: "One form a lemma", value: false },
  ],
  calls({ word, pos, lemmas }) {
    const query = { word, k: 20, ...(pos !== "any" && { pos }), ...(lemmas && { lemmas }) };
    return [{ path: "map", query }];
  },
  draw: ([reply], { link }) =>
    html(
      "div",
      { class: "beside" },
      html(
        "div",
        { class: "card" },
        html("h2", {}, `Near ${reply.key}`),
        rankedList(reply.results, (word) => link({ word })),
      ),
      html("div", { class: "card" }, wordMap(reply)),
    ),
};

const analogies = {
  title: "Analogies",
  offered: () => true,
  fields: (model) => [
    {
      name: "examples",
      label: "Examples, one pair a line",
      value: sample(model, "examples"),
      rows: 5,
    },
    { name: "words", label: "Words to ask about", value: sample(model, "words") },
    { name: "method", label: "Method", options: ["auto", "lrcos", "lrcosp", "3cosavg"] },
  ],
  calls({ examples, words, method }) {
    const pairs = examples
      .split("\n")
      .map(split)
      .filter((pair) => pair.length);
    return [{ path: "analogy", body: { examples: pairs, words: split(words), method, k: 5 } }];
  },
  draw([{ items, skipped }], { link }) {
    const card = ({ word, error, results }) =>
      html(
        "div",
        { class: "card" },
        html("h2", {}, word),
        error ? error.detail : rankedList(results, toNeighbours(link)),
      );
    const unknown = skipped.map((pair) => pair.join(", ")).join("; ");
    return html(
      "div",
      {},
      unknown && html("p", {}, `Skipped as unknown: ${unknown}`),
      html("div", { class: "columns" }, items.map(card)),
    );
  },
};

const roles = {
  title: "Roles",
  offered: (model) => model.roles.length,
  fields: () => [{ name: "verb", label: "Verb", value: "arrest" }],
  calls: ({ verb }) =>
    ROLES.flatMap((role) => [
      { path: "roles/features", query: { verb, role, k: 100 } },
      { path: "roles/fillers", query: { verb, role, k: 5 } },
    ]),
  draw([agent, agents, patient, patients]) {
    const heading = ({ role, key, evidence }, fillers) =>
      html(
        "th",
        { scope: "col" },
        `The ${role} of ${key}`,
        html("small", {}, fillers.results.map(({ word }) => word).join(", ")),
        evidence.thin && html("small", {}, `Thin evidence: seen ${evidence.occurrences} times.`),
      );
    const cell = ({ results }, phase) => {
      const shown = results.filter((feature) => feature.phase === phase).slice(0, 8);
      return html(
        "td",
        {},
        html(
          "ul",
          {},
          shown.map(({ gloss }) => html("li", {}, gloss)),
        ),
      );
    };
    const row = (phase) =>
      html("tr", {}, html("th", { scope: "row" }, phase), cell(agent, phase), cell(patient, phase));
    const head = html(
      "tr",
      {},
      html("th", { "aria-label": "Phase" }),
      heading(agent, agents),
      heading(patient, patients),
    );
    return html(
      "div",
      { class: "card" },
      html(
        "table",
        { class: "timeline" },
        html("thead", {}, head),
        html("tbody", {}, PHASES.map(row)),
      ),
    );
  },
};

const text = {
  title: "Text",
  offered: (model) => model.layers.length,
  fields: (model) => [
    { name: "text", label: "Text", value: sample(model, "text"), rows: 5 },
    { name: "layer", label: "Layer", options: model.layers },
  ],
  calls: ({ text, layer }) => [{ path: "annotate", body: { text, layer, offsets: "utf16" } }],
  draw([{ spans, note }], { values, model }) {
    const labels = model.labels[values.layer]?.filter((label) => label !== "other") ?? [
      "verb",
      ...ROLES,
    ];
    const tint = (label) => `tint-${labels.indexOf(label) % 4}`;
    const parts = [];
    let position = 0;
    for (const span of spans) {
      if (span.start < position) continue;
      const title = `${span.key}: ${span.label}, ${span.confidence.toFixed(2)}`;
      const mark = html(
        "mark",
        { class: tint(span.label), title, "data-label": span.label },
        span.text,
      );
      parts.push(values.text.slice(position, span.start), mark);
      position = span.end;
    }
    const found = labels.filter((label) => spans.some((span) => span.label === label));
    const legend = found.map((label) => html("mark", { class: tint(label) }, label));
    return html(
      "div",
      { class: "card" },
      html(
        "p",
        { class: "row" },
        legend.length ? legend : !note && "No verbs found.",
        note,
      ),
      html("p", { class: "text", lang: model.language }, parts, values.text.slice(position)),
    );
  },
};

const discoveries = {
  title: "New verbs",
  offered: (model) => model.classifiers.length,
  fields: (model) => [
    { name: "classifier", label: "Classifier", options: model.classifiers },
    { name: "confidence", label: "Least confidence", options: ["0.9", "0.99", "0.7", "0.5"] },
    { name: "known", label: "Dictionary words too", value: false },
    { name: "offset", value: "0", hidden: true },
  ],
  calls: ({ classifier, confidence, known, offset }) => [
    {
      path: `discover/${classifier}`,
      query: { novel: !known, min_confidence: confidence, limit: PAGE, offset },
    },
  ],
  draw([{ results, total }], { values, link, calls: [call], attempt }) {
    const offset = Number(values.offset);
    const row = ({ word, label, confidence, forms = [word] }) =>
      html(
        "tr",
        {},
        html("td", {}, html("a", { href: toNeighbours(link)(forms[0]) }, word)),
        html("td", {}, label),
        html("td", {}, confidence.toFixed(3)),
        html("td", {}, forms.slice(0, 5).join(", ")),
      );
    const head = html(
      "tr",
      {},
      ["Word", "Class", "Confidence", "Forms"].map((name) => html("th", { scope: "col" }, name)),
    );
    const save = () => attempt(() => download(call, total, `${values.classifier}.csv`));
    const controls = html(
      "p",
      { class: "row" },
      `${total} found`,
      html("button", { type: "button", click: save }, "Download CSV"),
      offset > 0 && html("a", { href: link({ offset: Math.max(offset - PAGE, 0) }) }, "Previous"),
      offset + PAGE < total && html("a", { href: link({ offset: offset + PAGE }) }, "Next"),
    );
    return html(
      "div",
      { class: "card" },
      controls,
      html("table", {}, html("thead", {}, head), html("tbody", {}, results.map(row))),
    );
  },
};

async function download(call, total, name) {
  const limit = 10000;
  const parts = ["\ufeff"];
  for (let offset = 0; offset === 0 || offset < total; offset += limit) {
    const page = await (
      await send({ ...call, query: { ...call.query, limit, offset } }, "text/csv")
    ).text();
    parts.push(offset ? page.slice(page.indexOf("\n") + 1) : page);
  }
  const href = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export const VIEWS = { neighbours, analogies, roles, text, discoveries };
