import { svg } from "./dom.js";

const WIDTH = 640;
const HEIGHT = 500;
const MARGIN = 30;

function scale(values, size) {
  const low = Math.min(...values);
  const range = Math.max(...values) - low || 1;
  return values.map((value) => MARGIN + ((value - low) / range) * (size - 2 * MARGIN));
}

export function wordMap(reply) {
  const points = [{ word: reply.key, at: reply.at }, ...reply.results];
  const xs = scale(
    points.map(({ at }) => at[0]),
    WIDTH,
  );
  const ys = scale(
    points.map(({ at }) => at[1]),
    HEIGHT,
  );
  const letter = matchMedia("(max-width: 42rem)").matches ? 20 : 14;
  const taken = [];

  const marker = ({ word }, index) => {
    const [x, y] = [xs[index], ys[index]];
    const width = [...word].reduce((sum, c) => sum + (c > "\u2e80" ? 1 : 0.6) * letter, 0);
    const left = x + width + 8 > WIDTH ? x - width - 7 : x + 7;
    // A label moves up or down to the nearest free line.
    const isFree = (line) =>
      taken.every(
        (box) => Math.abs(box.line - line) >= letter || left > box.right || left + width < box.left,
      );
    const lines = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => y + 4 + step * letter * 0.6);
    const line = lines.find((line) => line > letter && line < HEIGHT && isFree(line)) ?? lines[0];
    taken.push({ left, right: left + width, line });
    const dot = svg("circle", { cx: x, cy: y, r: index ? 3 : 6 });
    return svg(
      "g",
      { class: index ? null : "query" },
      dot,
      svg("text", { x: left, y: line }, word),
    );
  };
  const description = `Map of ${reply.key} and its neighbours`;
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    points.map(marker),
  );
}
