// What the agent and the patient are like before, during and after the event.

import { html } from "../dom.js";
import { note } from "../widgets.js";
import { item, keyToSigns } from "./items.js";

const PHASES = ["before", "during", "after", null];

export function timeline({ features = {} }, sentences) {
  const all = Object.values(features).flat();
  if (!all.length) return null;
  const roles = Object.keys(features).filter((role) => features[role].length);

  const cell = (role, phase, drawer) => {
    const items = features[role]
      .filter((feature) => feature.phase === phase)
      .map((found) => item(found.gloss, found, drawer, { role, feature: found.construction }));
    return html("ul", { class: "items", "aria-label": `The ${role}` }, items);
  };
  const row = (phase) => {
    const drawer = sentences.drawer();
    const cells = roles.map((role) => cell(role, phase, drawer));
    const name = html("h4", {}, phase ?? "at any time");
    return html(
      "div",
      { class: "phase" },
      name,
      html("div", { class: "cells" }, cells),
      drawer.panel,
    );
  };
  const heads = roles.map((role) => html("b", {}, `the ${role}`));
  return [
    html("div", { class: "cells heads", "aria-hidden": "true" }, heads),
    PHASES.filter((phase) => all.some((feature) => feature.phase === phase)).map(row),
    keyToSigns(all),
    all.some(({ source }) => source === "model") &&
      note("Predicted from text: these are associations, not facts."),
  ];
}
