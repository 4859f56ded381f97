// A call is { path, query } for a GET, or { path, body } for a POST.

export const KEY = "verbspace-key";

function address({ path, query = {} }) {
  // Letters of any script stay readable, as the service accepts them unescaped.
  const escape = (value) => String(value).replace(/[^\p{L}\p{N}]/gu, encodeURIComponent);
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${escape(value)}`);
  return new URL(`v1/${path}`, document.baseURI).href + (pairs.length ? `?${pairs.join("&")}` : "");
}

export async function send(call, accept = "application/json") {
  const headers = { Accept: accept };
  if (sessionStorage[KEY]) headers["X-API-Key"] = sessionStorage[KEY];
  if (call.body) headers["Content-Type"] = "application/json";
  const post = call.body && { method: "POST", body: JSON.stringify(call.body) };
  const response = await fetch(address(call), { headers, ...post });
  if (!response.ok) throw await response.json();
  return accept === "application/json" ? response.json() : response.blob();
}

export function curl(call) {
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const parts = ["curl", quote(address(call))];
  if (sessionStorage[KEY]) parts.push('-H "X-API-Key: $VERBSPACE_KEY"');
  if (call.body)
    parts.push("-H 'Content-Type: application/json' -d", quote(JSON.stringify(call.body)));
  return parts.join(" ");
}
