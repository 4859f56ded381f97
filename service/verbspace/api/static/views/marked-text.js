// A text with its spans marked. A mark that has the focus lights its kin and shows its details.

import { fill, html } from "../dom.js";
import { pieces } from "../pieces.js";
import { note } from "../widgets.js";
import { spanDetails } from "./span-details.js";

const TINTS = 6;

/** A verb and its participants belong to one event, known by where the verb starts. */
const eventOf = (span) => (span.verb ?? span).start;
const caption = ({ label, verb }) => (verb ? `${label} of ${verb.text}` : label);

export function markedText(spans, state) {
  const { model, values, lang } = state;
  const labels = model.labels[values.layer] ?? ["verb", ...model.roles];
  const details = html("div", { class: "details", tabindex: -1, "aria-live": "polite" });
  const marks = new Map();
  let chosen;

  function choose(mark) {
    chosen = mark;
    const own = marks.get(mark);
    const events = new Set(own.map(eventOf));
    const isKin = (span) => events.has(eventOf(span));
    for (const [other, itsSpans] of marks) other.classList.toggle("kin", itsSpans.some(isKin));
    const kin = spans.filter(isKin);
    const kinOf = (span) =>
      kin.filter((other) => other !== span && eventOf(other) === eventOf(span));
    fill(
      details,
      own.map((span) => spanDetails(span, kinOf(span), state)),
    );
  }

  function enterDetails(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    details.focus();
  }

  function draw(piece) {
    if (!piece.spans.length) return piece.text;
    const captions = piece.spans.filter(({ end }) => end === piece.end).map(caption);
    const attributes = {
      class: `tint-${labels.indexOf(piece.spans.at(-1).label) % TINTS}`,
      "data-label": captions.join(", "),
      role: "button",
      tabindex: 0,
      focus: () => choose(mark),
      keydown: enterDetails,
    };
    const mark = html("mark", attributes, piece.text);
    marks.set(mark, piece.spans);
    return mark;
  }

  details.addEventListener("keydown", ({ key }) => key === "Escape" && chosen?.focus());
  fill(details, note("Choose a marked word for its details, by touch, mouse or the Tab key."));
  const text = html("p", { class: "text", lang }, pieces(values.text, spans).map(draw));
  return [text, spans.length && details];
}
