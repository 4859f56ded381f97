// Says what went wrong, and offers a way on.

import { Problem } from "../client.js";
import { fill, html } from "../dom.js";
import { askForKey } from "./api-key.js";

export function report(problem, place, { retry, advise }) {
  if (!(problem instanceof Problem)) {
    fill(place, "The explorer could not show the reply. The browser's console says why.");
    reportError(problem);
  } else if (problem.status === 401) {
    fill(place);
    askForKey();
  } else {
    const again = html("button", { type: "button", class: "plain", click: retry }, "Try again");
    fill(place, problem.detail, " ", problem.passing ? again : advise?.(problem));
  }
}
