// Strings only ever become text nodes or attribute values here, so users' text stays text.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child != null && child !== false));
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function rankedList(results, linkTo) {
  if (!results.length) return html("p", {}, "Nothing found.");
  const item = ({ word, score }) =>
    html("li", {}, html("a", { href: linkTo(word) }, word), html("small", {}, score.toFixed(2)));
  return html("ol", { class: "ranked" }, results.map(item));
}
