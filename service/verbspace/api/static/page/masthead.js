// The choice of model and of view, and the page's title.

import { byId, fill, html } from "../dom.js";
import { resume } from "./drafts.js";

const TITLE_CHARACTERS = 40;
const [chooser, tabs] = [byId("model"), byId("views")];

export function listModels(models) {
  const options = models.map(({ name }) => html("option", {}, name));
  fill(chooser, options);
  fill(tabs);
  chooser.parentElement.hidden = !models.length;
}

function title({ model, view, values }) {
  const subject = [...view.subject(values).replace(/\s+/g, " ").trim()];
  if (subject.length > TITLE_CHARACTERS) subject.splice(TITLE_CHARACTERS, Infinity, "…");
  return [subject.join(""), `${view.title} (${model.name})`, "verbspace"].filter(Boolean);
}

export function drawMasthead(state) {
  const { model, offered, view: current } = state;
  const tab = (view) =>
    html(
      "a",
      { href: resume(model, view), "aria-current": view === current && "page" },
      view.title,
    );
  const hadFocus = tabs.contains(document.activeElement);
  fill(tabs, offered.map(tab));
  if (hadFocus) tabs.querySelector("[aria-current]").focus();
  chooser.value = model.name;
  document.title = title(state).join(" · ");
}
