/** The worker that runs Python. Its first message says where the files are; each later one is a request. */
import { PythonError, wakeInterpreter } from "./interpreter.js";

/**
 * The files are gzipped at build time, so their size and type do not depend on how a host is set up.
 * @param {string} url
 */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} is missing (${response.status})`);
  const reporter = new TransformStream({
    transform(chunk, controller) {
      postMessage({ progress: true });
      controller.enqueue(chunk);
    },
  });
  const inflated = response.body.pipeThrough(reporter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(inflated, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {{python: string, engine: string}} urls */
async function start(urls) {
  if (!globalThis.WebAssembly) throw new Error("this browser has WebAssembly turned off");
  const [call, engine] = await Promise.all([
    download(urls.python).then(WebAssembly.compileStreaming).then(wakeInterpreter),
    download(urls.engine).then((response) => response.arrayBuffer()),
  ]);
  call("start", new Uint8Array(engine));
  return call;
}

/** @type {Awaited<ReturnType<typeof start>>} */
let call;

addEventListener("message", async ({ data }) => {
  try {
    if (call) {
      postMessage({ reply: new TextDecoder().decode(call("answer", new TextEncoder().encode(data))) });
    } else {
      call = await start(data);
      postMessage({ reply: "" });
    }
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    // Anything else, such as a stack overflow, has left the interpreter half-way through a change.
    postMessage(error instanceof PythonError ? { raised: reason } : { crashed: reason });
  }
});
