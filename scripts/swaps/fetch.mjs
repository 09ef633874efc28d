const nodesFetch = globalThis.fetch;
const base64Url = /^data:[^,]*;base64,/;

/** Yoga, Ink's layout engine, fetches its WebAssembly from a data: URL. Node would load an HTTP client to read it. */
export async function fetch(url, options) {
  if (!base64Url.test(url)) return nodesFetch(url, options);
  const bytes = new Uint8Array(Buffer.from(url.replace(base64Url, ''), 'base64'));
  return { ok: true, arrayBuffer: async () => bytes.buffer };
}
