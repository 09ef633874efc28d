// Yoga, Ink's layout engine, is WebAssembly in a data: URL. It is the only user of these two globals.

/** Node's own would load a whole HTTP client. */
const fetch = async (url) => ({
  ok: true,
  arrayBuffer: () => Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'),
});

/** Compiling it here and now is far quicker than waiting on a background thread. */
const instantiate = async (bytes, imports) => ({
  instance: new WebAssembly.Instance(new WebAssembly.Module(bytes), imports),
});

export { fetch, instantiate as 'WebAssembly.instantiate' };
