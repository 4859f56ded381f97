// A call is { path, query } for a GET, or { path, body } for a POST, and may name its `model`.
// One that is `optional` gives { error } for a word that is not found, instead of failing.

import { storedKey } from "./page/api-key.js";

const PATIENCE_SECONDS = 30;

/** The service's account of what went wrong, or ours in the same shape. */
export class Problem extends Error {
  constructor(fields) {
    super(fields.detail);
    Object.assign(this, fields);
  }
}

function address({ model, path, query = {} }) {
  // Letters of any script stay readable, as the service accepts them unescaped.
  const escape = (value) => String(value).replace(/[^\p{L}\p{N}]/gu, encodeURIComponent);
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${escape(value)}`);
  const route = new URL(model ? `v1/${model.name}/${path}` : `v1/${path}`, document.baseURI);
  return route.href + (pairs.length ? `?${pairs.join("&")}` : "");
}

async function exchange(call, accept) {
  const headers = { Accept: accept };
  if (storedKey()) headers["X-API-Key"] = storedKey();
  if (call.body) headers["Content-Type"] = "application/json";
  const post = call.body && { method: "POST", body: JSON.stringify(call.body) };
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  try {
    const response = await fetch(address(call), { headers, signal, ...post });
    return [response, await response.text()];
  } catch {
    const detail = signal.aborted
      ? `The service did not answer in ${PATIENCE_SECONDS} seconds.`
      : "The service cannot be reached.";
    throw new Problem({ detail, passing: true });
  }
}

export async function send(call, accept = "application/json") {
  const [{ ok, status, headers }, text] = await exchange(call, accept);
  if (ok) return accept === "application/json" ? JSON.parse(text) : text;
  // A proxy in front of the service has error pages of its own.
  const fields = headers.get("Content-Type")?.startsWith("application/problem+json")
    ? JSON.parse(text)
    : { detail: `The service answered with error ${status}.` };
  const error = new Problem({ ...fields, status, passing: status === 429 || status >= 500 });
  if (call.optional && status === 404) return { error };
  throw error;
}

export function curl(call) {
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const parts = ["curl", quote(address(call))];
  if (storedKey()) parts.push('-H "X-API-Key: $VERBSPACE_KEY"');
  if (call.body)
    parts.push("-H 'Content-Type: application/json' -d", quote(JSON.stringify(call.body)));
  return parts.join(" ");
}
