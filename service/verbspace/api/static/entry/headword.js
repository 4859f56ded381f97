// The head of an entry: the verb, its classes, how common it is, and its partners.

import { html, joined } from "../dom.js";
import { definitions, note, predicted, times } from "../widgets.js";
import { partnerLinks, relationName } from "./relations.js";

/** By the whole part of a Zipf frequency, from 1 up. */
const BANDS = ["very rare", "rare", "less common", "common", "very common"];
/** Labels that mean nothing without their classifier's name. */
const VAGUE = { transitivity: { both: "transitive or intransitive" } };

function classLabel([name, { label, source, confidence }]) {
  const said = VAGUE[name]?.[label] ?? (label === "both" ? `${name}: both` : label);
  return html("span", {}, html("i", {}, said), source === "model" && predicted(confidence));
}

function frequencyBand(zipf) {
  const band = Math.min(Math.max(Math.floor(zipf), 1), BANDS.length);
  const dots = BANDS.map((_, index) => html("span", { class: index < band && "on" }));
  const meter = html("span", { class: "dots" }, dots);
  return html("p", { class: "frequency" }, meter, `${BANDS[band - 1]}, Zipf ${zipf.toFixed(1)}`);
}

function evidenceNote({ occurrences, thin }) {
  if (!occurrences) return "The corpus has this verb too seldom to count it.";
  const seen = `Seen ${times(occurrences)} in the corpus`;
  return thin ? `${seen}, so the evidence is thin.` : `${seen}.`;
}

export function headword({ word, key, frequency, classes, relations, evidence }, { link, lang }) {
  const partners = Object.entries(relations)
    .filter(([, results]) => results.length)
    .map(([name, results]) => [
      relationName(name),
      partnerLinks(results, (verb) => link({ verb }), lang),
    ]);
  const notes = [
    word.trim().toLowerCase() !== key && ["The entry for ", html("i", { lang }, word), "."],
    evidence && evidenceNote(evidence),
  ];
  return html(
    "header",
    {},
    html(
      "div",
      { class: "headline" },
      html("h2", { lang, style: `--letters: ${key.length}` }, key),
      html("p", { class: "classes" }, joined(Object.entries(classes).map(classLabel), ", ")),
      frequency !== null && frequencyBand(frequency),
    ),
    partners.length && definitions(partners),
    notes.some(Boolean) && note(joined(notes, " ")),
  );
}
