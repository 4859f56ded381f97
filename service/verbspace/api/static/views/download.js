import { send } from "../client.js";
import { html } from "../dom.js";

const ROWS_A_CALL = 10000;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Saves every page of a call's results as one CSV file. */
export async function download(call, total, name) {
  const parts = [BYTE_ORDER_MARK];
  for (let offset = 0; offset === 0 || offset < total; offset += ROWS_A_CALL) {
    const query = { ...call.query, limit: ROWS_A_CALL, offset };
    const page = await send({ ...call, query }, "text/csv");
    parts.push(offset ? page.slice(page.indexOf("\n") + 1) : page);
  }
  const href = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
