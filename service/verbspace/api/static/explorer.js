// The URL's fragment is the whole state. It never reaches the server or its logs.

import { KEY, curl, send } from "./client.js";
import { html } from "./dom.js";
import { VIEWS } from "./views.js";

const page = Object.fromEntries(
  [...document.querySelectorAll("[id]")].map((node) => [node.id, node]),
);
const fragment = (state) => `#${new URLSearchParams(state)}`;
let models = [];
let latest = 0;

function currentState() {
  const given = new URLSearchParams(location.hash.slice(1));
  const model = models.find(({ name }) => name === given.get("model")) ?? models[0];
  const offered = Object.keys(VIEWS).filter((name) => VIEWS[name].offered(model));
  const view = offered.includes(given.get("view")) ? given.get("view") : offered[0];
  const fields = VIEWS[view].fields(model);
  const valueOf = ({ name, value, options }) => {
    if (options) return options.includes(given.get(name)) ? given.get(name) : options[0];
    return value === false ? given.get(name) === "true" : (given.get(name) ?? value);
  };
  const values = Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
  const link = (changes, afresh = false) =>
    fragment({ model: model.name, view, ...(!afresh && values), ...changes });
  return { model, offered, view, fields, values, link };
}

function control({ name, label, options, rows, hidden }, value) {
  if (hidden) return null;
  if (typeof value === "boolean")
    return html("label", {}, html("input", { name, type: "checkbox", checked: value }), label);
  let input = html("input", {
    name,
    value,
    required: true,
    autocapitalize: "off",
    autocomplete: "off",
  });
  if (rows) input = html("textarea", { name, rows, required: true }, value);
  if (options)
    input = html(
      "select",
      { name },
      options.map((option) => html("option", { selected: option === value }, option)),
    );
  return html("label", {}, label, input);
}

function drawControls({ model, offered, view, fields, values, link }) {
  const focused = document.activeElement;
  const tab = (name) =>
    html(
      "a",
      { href: link({ view: name }, true), "aria-current": name === view && "page" },
      VIEWS[name].title,
    );
  const [inViews, inForm] = [page.views, page.query].map((part) => part.contains(focused));
  page.model.value = model.name;
  page.views.replaceChildren(...offered.map(tab));
  page.query.replaceChildren(
    ...fields.map((field) => control(field, values[field.name])).filter(Boolean),
    html("button", { name: "go" }, "Show"),
  );
  // Redrawing must not throw a keyboard user back to the top of the page.
  if (inViews) page.views.querySelector("[aria-current]").focus();
  if (inForm) page.query.elements[focused.name]?.focus();
}

async function attempt(action, respell) {
  try {
    await action();
  } catch (problem) {
    if (problem.status === 401) page["key-form"].hidden = false;
    const near = (respell && problem.suggestions) || [];
    const links = near.map((word) => html("a", { href: respell(word) }, word));
    page.status.replaceChildren(
      problem.detail ?? "The service did not answer.",
      links.length ? " Did you mean:" : "",
      ...links,
    );
  }
}

async function show() {
  if (!models.length) return;
  const turn = ++latest;
  const state = currentState();
  const { model, view, fields, values, link } = state;
  drawControls(state);
  page.result.replaceChildren();
  page.share.hidden = Object.values(values).includes("");
  page.status.textContent = page.share.hidden ? "" : "Working…";
  if (page.share.hidden) return;

  const calls = VIEWS[view]
    .calls(values)
    .map((call) => ({ ...call, path: `${model.name}/${call.path}` }));
  page.curl.textContent = calls.map(curl).join("\n");
  page.link.href = link({});
  const replies = Promise.all(calls.map((call) => send(call)));
  await replies.catch(() => {});
  if (turn !== latest) return;
  await attempt(
    async () => {
      page.result.replaceChildren(VIEWS[view].draw(await replies, { ...state, calls, attempt }));
      page.status.textContent = "";
    },
    (word) => link({ [fields[0].name]: word }),
  );
}

function go(target) {
  if (target === location.hash) show();
  else location.hash = target;
}

const start = () =>
  attempt(async () => {
    ({ models } = await send({ path: "models" }));
    page["key-form"].hidden = true;
    page.status.textContent = models.length
      ? ""
      : "There are no models yet. Run `verbspace build`.";
    page.model.replaceChildren(...models.map(({ name }) => html("option", {}, name)));
    await show();
  });

page.query.addEventListener("submit", (event) => {
  event.preventDefault();
  const inputs = [...page.query.elements].filter((input) => input.name !== "go");
  const values = inputs.map((input) => [
    input.name,
    input.type === "checkbox" ? input.checked : input.value,
  ]);
  go(currentState().link(Object.fromEntries(values), true));
});
page.model.addEventListener("change", () =>
  go(fragment({ model: page.model.value, view: currentState().view })),
);
page["key-form"].addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage[KEY] = page.key.value.trim();
  start();
});
addEventListener("hashchange", show);
start();
