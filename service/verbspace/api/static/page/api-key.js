// The key is kept for as long as the browser's tab, and never in the address.

import { byId } from "../dom.js";

const STORED_AS = "verbspace-key";
/** What a header can carry. `fetch` throws on anything else. */
const SENDABLE = /^[ -~¡-ÿ]+$/;
const [form, input, note, forget] = ["key-form", "key", "key-note", "forget-key"].map(byId);

export function storedKey() {
  const key = sessionStorage.getItem(STORED_AS) ?? "";
  return SENDABLE.test(key) ? key : "";
}

function store(key) {
  sessionStorage.setItem(STORED_AS, key);
  forget.hidden = !key;
}

function prompt(message, isFault) {
  form.hidden = false;
  note.textContent = message;
  input.value = "";
  input.setAttribute("aria-invalid", isFault);
  input.focus();
}

export function askForKey() {
  if (storedKey()) prompt("The service refused that key. Check it, and try again.", true);
  else if (form.hidden) prompt("This service needs an API key.", false);
  store("");
}

export function watchKey(afterChange) {
  forget.hidden = !storedKey();
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const key = input.value.trim();
    if (!SENDABLE.test(key))
      return prompt("A key has only Latin letters, digits and signs. Check your keyboard.", true);
    store(key);
    await afterChange();
    if (!storedKey()) return;
    form.reset();
    form.hidden = true;
    byId("query").elements[0]?.focus();
  });
  forget.addEventListener("click", () => {
    store("");
    afterChange();
  });
}
