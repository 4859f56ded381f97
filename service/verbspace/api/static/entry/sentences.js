// The sentences behind an entry, fetched when they are asked for.

import { send } from "../client.js";
import { fill, html } from "../dom.js";
import { report } from "../page/problems.js";
import { pieces } from "../pieces.js";
import { note } from "../widgets.js";

const SHOWN = 4;

function quotation({ text, spans, source, licence }, lang) {
  const marked = pieces(text, spans).map(({ text, spans }) =>
    spans.length ? html("mark", { class: spans.at(-1).label }, text) : text,
  );
  const credit = html("figcaption", {}, html("cite", { lang }, source), ` · ${licence}`);
  return html("figure", {}, html("blockquote", { lang }, marked), credit);
}

export class Sentences {
  constructor(model, entry) {
    this.model = model;
    this.entry = entry;
    this.areKept = model.tables.includes("examples");
  }

  ofVerb() {
    return this.areKept && this.entry.evidence.occurrences > 0 && this.load({});
  }

  drawer() {
    return new Drawer(this);
  }

  /** Returns a node at once, and fills it when the reply comes. */
  load(asked, node = html("div", { class: "sentences", tabindex: -1 })) {
    const { model, entry } = this;
    const query = { verb: entry.key, ...asked, k: SHOWN };
    const show = ({ results = [], reason, error }) => {
      const quotations = results.map((result) => quotation(result, model.language));
      fill(node, results.length ? quotations : note(reason ?? error.detail));
    };
    const retry = () => this.load(asked, node).focus();
    send({ model, path: "roles/examples", query, optional: true })
      .then(show)
      .catch((problem) => report(problem, node, { retry }));
    return fill(node, note("Working…"));
  }
}

/** A panel that opens under a row of words, so that the word that was chosen stays where it is. */
class Drawer {
  panel = html("div", { class: "drawer", "aria-live": "polite" });
  opener = null;

  constructor(sentences) {
    this.sentences = sentences;
  }

  /** The word as a button, or as it is if the model has no sentences to show. */
  handle(word, asked, remark) {
    if (!this.sentences.areKept) return word;
    const click = ({ currentTarget }) => this.toggle(currentTarget, asked, remark);
    return html(
      "button",
      { type: "button", class: "plain", "aria-expanded": "false", click },
      word,
    );
  }

  toggle(button, asked, remark) {
    this.opener?.setAttribute("aria-expanded", "false");
    this.opener = button === this.opener ? null : button;
    this.opener?.setAttribute("aria-expanded", "true");
    fill(this.panel, this.opener && [remark && note(remark), this.sentences.load(asked)]);
  }
}
