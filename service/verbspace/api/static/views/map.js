// A word and its neighbours on a plane, each moved as little as keeps it clear of the others.

import { set, svg } from "../dom.js";

const LINE = 24;
const LEAST_LINES = 21;
const DOT_ROOM = 12;
const GAP = 10;

/** From 0 to 1. */
function scaled(values) {
  const low = Math.min(...values);
  const range = Math.max(...values) - low;
  return values.map((value) => (range ? (value - low) / range : 0.5));
}

/** A label fits where it wants to be, or hard by another label, on one line or another. */
function nearestPlace(wanted, size, lines, width) {
  const places = lines.flatMap((taken, line) => {
    const beside = taken.flatMap(({ left, right }) => [left - size, right]);
    const isFree = (x) => taken.every(({ left, right }) => x + size <= left || x >= right);
    const isInside = (x) => x === wanted.x || (x >= 0 && x + size <= width);
    return [wanted.x, ...beside].filter((x) => isFree(x) && isInside(x)).map((x) => ({ x, line }));
  });
  const distance = ({ x, line }) => Math.hypot(x - wanted.x, (line - wanted.line) * LINE);
  return places.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}

function arrange(markers, points, width, lineCount) {
  const [xs, ys] = [0, 1].map((axis) => scaled(points.map(({ at }) => at[axis])));
  const lines = Array.from({ length: lineCount }, () => []);
  markers.forEach((marker, index) => {
    const size = Math.ceil(DOT_ROOM + marker.lastChild.getComputedTextLength() + GAP);
    const x = Math.round(xs[index] * Math.max(width - size, 0));
    const place = nearestPlace({ x, line: ys[index] * (lineCount - 1) }, size, lines, width);
    lines[place.line].push({ left: place.x, right: place.x + size });
    set(marker, { transform: `translate(${place.x} ${(place.line + 0.5) * LINE})` });
  });
}

export function wordMap(reply, linkTo, lang) {
  const points = [{ word: reply.key, at: reply.at }, ...reply.results];
  const markers = points.map(({ word }, index) =>
    svg(
      index ? "a" : "g",
      index ? { href: linkTo(word) } : { class: "query" },
      svg("circle", { cx: 5, r: index ? 2.5 : 5 }),
      svg("text", { x: DOT_ROOM, lang }, word),
    ),
  );
  // With a line for every word, one is always free.
  const lineCount = Math.max(points.length, LEAST_LINES);
  const label = `Map of ${reply.key} and its neighbours`;
  const map = svg("svg", { height: lineCount * LINE, role: "group", "aria-label": label }, markers);
  // Labels can be measured only once they are on the page.
  new ResizeObserver(() => arrange(markers, points, map.clientWidth, lineCount)).observe(map);
  return map;
}
