// What the agent and the patient are like before, during and after the event.

import { html } from "../dom.js";
import { note } from "../widgets.js";
import { item, keyToSigns } from "./items.js";

const PHASES = ["before", "during", "after", "at any time"];

const isIn = (phase) => (feature) => (feature.phase ?? PHASES.at(-1)) === phase;

/** Pairs of a phase and its features, in order of time. */
export const byPhase = (features) =>
  PHASES.map((phase) => [phase, features.filter(isIn(phase))]).filter(([, found]) => found.length);

export function timeline({ features = {} }, sentences) {
  const all = Object.values(features).flat();
  if (!all.length) return null;
  const roles = Object.keys(features).filter((role) => features[role].length);

  const cell = (role, phase, drawer) => {
    const items = features[role]
      .filter(isIn(phase))
      .map((found) => item(found.gloss, found, drawer, { role, feature: found.construction }));
    return html("ul", { class: "items", "aria-label": `The ${role}` }, items);
  };
  const row = (phase) => {
    const drawer = sentences.drawer();
    const cells = roles.map((role) => cell(role, phase, drawer));
    const name = html("h4", {}, phase);
    return html(
      "div",
      { class: "phase" },
      name,
      html("div", { class: "cells" }, cells),
      drawer.panel,
    );
  };
  const heads = roles.map((role) => html("b", {}, `the ${role}`));
  const sources = new Set(all.map(({ source }) => source));
  return html(
    "div",
    { class: sources.size === 1 && "of-one-source" },
    html("div", { class: "cells heads", "aria-hidden": "true" }, heads),
    byPhase(all).map(([phase]) => row(phase)),
    keyToSigns(all),
    sources.has("model") && note("What is predicted from text is an association, not a fact."),
  );
}
