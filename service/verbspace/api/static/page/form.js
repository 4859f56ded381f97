// A field has a `name`, a `label`, and either `options` or a first `value`.

import { fill, html } from "../dom.js";

let drawn;

function control({ name, label, value, options, rows }, lang) {
  if (value === false) return html("label", {}, html("input", { name, type: "checkbox" }), label);
  if (options) {
    const choices = options.map((option) => html("option", {}, option));
    return html("label", {}, label, html("select", { name }, choices));
  }
  const typing = { name, lang, rows, required: true, autocapitalize: "off", autocomplete: "off" };
  return html("label", {}, label, html(rows ? "textarea" : "input", typing));
}

const inputsOf = (form) => [...form.querySelectorAll("label [name]")];
const property = (input) => (input.type === "checkbox" ? "checked" : "value");

export function drawForm(form, { fields, values, lang }) {
  // Controls that need not change are left alone, with their caret and their undo history.
  const wanted = JSON.stringify([fields, lang]);
  if (wanted !== drawn) {
    const focused = form.contains(document.activeElement) && document.activeElement.name;
    const controls = fields.map((field) => !field.hidden && control(field, lang));
    fill(form, controls, html("button", { name: "go" }, "Show"));
    if (focused) (form.elements[focused] ?? form.elements[0]).focus();
    drawn = wanted;
  }
  for (const input of inputsOf(form)) input[property(input)] = values[input.name];
}

export const readForm = (form) =>
  Object.fromEntries(inputsOf(form).map((input) => [input.name, input[property(input)]]));
