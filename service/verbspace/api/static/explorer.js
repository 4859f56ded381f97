// Ties the page's parts together: every change goes through the address, and is drawn from it.

import { send } from "./client.js";
import { byId, fill } from "./dom.js";
import { watchKey } from "./page/api-key.js";
import { adopt, resume, watchTyping } from "./page/drafts.js";
import { drawForm, readForm } from "./page/form.js";
import { drawMasthead, listModels } from "./page/masthead.js";
import { offerModel } from "./page/other-model.js";
import { report } from "./page/problems.js";
import { clearResult, showResult } from "./page/result.js";
import { stateOf } from "./page/state.js";

const form = byId("query");
let models = [];
let state;

function drawLinks() {
  drawMasthead(state);
  offerModel(state, models, readForm(form));
}

function show() {
  if (!models.length) return;
  state = stateOf(location.hash, models);
  adopt(state);
  drawForm(form, state);
  showResult(state);
  drawLinks();
}

function go(fragment) {
  if (fragment === location.hash) show();
  else location.hash = fragment;
}

async function start() {
  clearResult();
  fill(byId("status"), "Working…");
  try {
    ({ models } = await send({ path: "models" }));
    fill(byId("status"), !models.length && "There are no models yet. Run `verbspace build`.");
  } catch (problem) {
    models = [];
    report(problem, byId("status"), { retry: start });
  }
  listModels(models);
  form.hidden = !models.length;
  show();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  go(state.linkTo(state.view.name, readForm(form)));
});
form.addEventListener("change", ({ target }) => {
  if (target.matches("select, [type=checkbox]") && form.checkValidity()) form.requestSubmit();
});
byId("model").addEventListener("change", ({ target }) =>
  go(resume(models[target.selectedIndex], state.view)),
);
addEventListener("hashchange", show);
watchTyping(form, drawLinks);
watchKey(start);
start();
