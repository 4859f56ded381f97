import { html } from "../dom.js";
import { note } from "../widgets.js";
import { markedText } from "./marked-text.js";
import { sample } from "./samples.js";

export const text = {
  name: "text",
  title: "Text",
  offered: (model) => model.layers.length,
  fields: (model) => [
    { name: "text", label: "Text", value: sample(model, "text"), rows: 5 },
    { name: "layer", label: "Layer", options: model.layers },
  ],
  subject: ({ text }) => text,
  calls: ({ text, layer }) => [{ path: "annotate", body: { text, layer } }],
  draw([reply], state) {
    const remark = reply.note ?? (!reply.spans.length && "Nothing to mark was found.");
    return html("div", { class: "card" }, remark && note(remark), markedText(reply.spans, state));
  },
};
