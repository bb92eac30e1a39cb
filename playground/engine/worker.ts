/** Python, in a worker: starts Pyodide and passes each request to `kaizhuo.api.call`. */
import { type Lockfile, loadPyodide } from "pyodide";
import { type Download, download, LoadError, type RuntimeFile } from "./download";
import type { FromWorker, ToWorker } from "./protocol";

/** Written by scripts/steps/runtime.py. */
declare const RUNTIME: {
  files: Record<"script" | "wasm" | "stdlib" | "engines", RuntimeFile>;
  lock: Lockfile;
};
declare function importScripts(url: string): void;

const ENGINES_ZIP = "/lib/kaizhuo.zip";
let call: (request: string) => string;

function post(message: FromWorker): void {
  self.postMessage(message);
}

function fail(error: unknown): void {
  const cause = error instanceof LoadError ? error.cause : "crashed";
  const detail = error instanceof Error ? error.message : String(error);
  post({ type: "failed", cause, detail: detail.trim().split("\n").at(-1) ?? "" });
}

async function compile({ response, whole }: Download): Promise<WebAssembly.Module> {
  // Streaming needs the right MIME type, which not every host sends.
  const streamed = await WebAssembly.compileStreaming(response).catch(() => undefined);
  const bytes = await whole;
  return (
    streamed ??
    WebAssembly.compile(bytes).catch((error) => {
      throw new LoadError("unsupported", String(error));
    })
  );
}

/**
 * Pyodide fetches its own files, with no progress, and never rejects if its wasm fails.
 * So it is handed ours instead, through the two functions that it would get them with.
 */
function supply(wasm: Promise<WebAssembly.Module>, stdlib: Promise<Uint8Array<ArrayBuffer>>): void {
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await stdlib : null);
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    const module = await wasm;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
}

async function start(root: string, cache: RequestCache): Promise<void> {
  if (typeof WebAssembly === "undefined") throw new LoadError("unsupported", "WebAssembly");
  const { files, lock } = RUNTIME;
  const total = Object.values(files).reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  const get = (file: RuntimeFile): Promise<Download> =>
    download(root, file, cache, (count) => {
      received += count;
      post({ type: "progress", fraction: received / total });
    });
  const wasm = get(files.wasm).then(compile);
  const whole = async (file: RuntimeFile): Promise<Uint8Array<ArrayBuffer>> =>
    (await get(file)).whole;
  const [stdlib, engines] = [whole(files.stdlib), whole(files.engines)];
  const python = whole(files.script).then((script) => {
    importScripts(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    supply(wasm, stdlib);
    return loadPyodide({
      indexURL: root,
      stdLibURL: root + files.stdlib.path,
      lockFileContents: lock,
      packageBaseUrl: root,
      env: { PYTHONPATH: ENGINES_ZIP },
      fsInit: async (fs) => fs.writeFile(ENGINES_ZIP, await engines),
    });
  });
  const [pyodide] = await Promise.all([python, wasm, stdlib, engines]);
  call = pyodide.pyimport("kaizhuo.api").call;
  post({ type: "started" });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  try {
    if (data.type === "start") start(data.runtime, data.cache).catch(fail);
    else post({ type: "reply", reply: call(data.request) });
  } catch (error) {
    fail(error);
  }
};
