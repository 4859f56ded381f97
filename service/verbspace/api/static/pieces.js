/**
 * Cuts a text wherever a span starts or ends. Each piece lists the `spans` that cover it, so none
 * is lost where they overlap. Offsets count code points.
 */
export function pieces(text, spans) {
  const characters = [...text];
  const edges = new Set([0, characters.length, ...spans.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  const found = cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    return { start, end, text: characters.slice(start, end).join(""), spans: [] };
  });
  const indexAt = new Map(cuts.map((cut, index) => [cut, index]));
  for (const span of spans)
    for (const piece of found.slice(indexAt.get(span.start), indexAt.get(span.end)))
      piece.spans.push(span);
  return found;
}
