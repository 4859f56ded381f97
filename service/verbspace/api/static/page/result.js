// Asks what the current view wants to know, and draws the replies.

import { curl, send } from "../client.js";
import { byId, fill } from "../dom.js";
import { report } from "./problems.js";

const [messages, status, result, share] = ["messages", "status", "result", "share"].map(byId);
let latest = 0;

export function clearResult() {
  latest++;
  fill(result).ariaBusy = false;
  fill(status);
  share.hidden = true;
}

/** A link that was followed is gone once its answer is drawn. The keyboard needs a new place. */
function focusKeeper() {
  const focused = document.activeElement;
  const isAtRisk = result.contains(focused) || messages.contains(focused);
  return () => {
    if (!isAtRisk || document.activeElement !== document.body) return;
    const twin = focused.id && byId(focused.id);
    if (!twin) scrollTo(0, 0);
    (twin || (result.firstChild ? result : messages)).focus({ preventScroll: true });
  };
}

function callsOf({ model, view, values, link }) {
  const calls = view.calls(values, model).map((call) => ({ ...call, model }));
  byId("curl").textContent = calls.map(curl).join("\n");
  byId("link").href = link({});
  return calls;
}

export async function showResult(state) {
  const { view, values } = state;
  if (Object.values(values).includes("")) return clearResult();
  const turn = ++latest;
  const restoreFocus = focusKeeper();
  // The last answer stays until the next is here, so that nothing jumps.
  result.ariaBusy = true;
  fill(status, "Working…");
  try {
    const calls = callsOf(state);
    const replies = await Promise.all(calls.map((call) => send(call)));
    if (turn !== latest) return;
    fill(result, view.draw(replies, state, calls)).ariaBusy = false;
    fill(status);
    share.hidden = false;
  } catch (problem) {
    if (turn !== latest) return;
    clearResult();
    const retry = () => showResult(state);
    report(problem, status, { retry, advise: () => view.advise?.(problem, state) });
  }
  restoreFocus();
}
