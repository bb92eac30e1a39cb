/** Python, in a worker: starts Pyodide and passes each request to `kaizhuo.api.call`. */
import type { Lockfile, PyodideAPI } from "pyodide";
import { type Bytes, Downloader, LoadError, type RuntimeFile } from "./download";
import type { FromWorker, Start, ToWorker } from "./protocol";

/** Written by scripts/steps/runtime.py. */
declare const RUNTIME: {
  files: Record<"script" | "wasm" | "stdlib" | "engines", RuntimeFile>;
  packages: Record<string, RuntimeFile & { needs: string[] }>;
  lock: Lockfile;
};
declare function importScripts(url: string): void;

const ENGINES_ZIP = "/lib/kaizhuo.zip";
const absent = new Map(Object.entries(RUNTIME.packages));
let downloader: Downloader;
let python: PyodideAPI;
/** `kaizhuo.browser` */
let door: {
  expect(...packages: string[]): void;
  add(name: string, archive: string): void;
  attempt(request: string): string;
};

function post(message: FromWorker): void {
  self.postMessage(message);
}

function fail(error: unknown): void {
  const cause = error instanceof LoadError ? error.cause : "crashed";
  const detail = error instanceof Error ? error.message : String(error);
  post({ type: "failed", cause, detail: detail.trim().split("\n").at(-1) ?? "" });
}

function compile(wasm: Bytes): Promise<WebAssembly.Module> {
  return WebAssembly.compile(wasm).catch((error) => {
    throw new LoadError("unsupported", String(error));
  });
}

/**
 * Pyodide fetches its own files, with no progress, and never rejects if its wasm fails.
 * So it is handed ours instead, through the two functions that it would get them with.
 */
async function startPyodide(indexURL: string): Promise<PyodideAPI> {
  const { files, lock } = RUNTIME;
  const [script, stdlib, engines, module] = await Promise.all([
    downloader.get(files.script),
    downloader.get(files.stdlib),
    downloader.get(files.engines),
    downloader.get(files.wasm).then(compile),
  ]);
  importScripts(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
  const { loadPyodide } = await import("pyodide");
  return loadPyodide({
    indexURL,
    lockFileContents: lock,
    packageBaseUrl: indexURL,
    env: { PYTHONPATH: ENGINES_ZIP },
    fsInit: async (fs) => fs.writeFile(ENGINES_ZIP, engines),
  });
}

/** A package, and those that it imports. */
function fetchPackages(name = ""): Promise<[string, Bytes][]> {
  const needed = [...absent].filter(([each]) => absent.get(name)?.needs.includes(each));
  return Promise.all(needed.map(async ([each, file]) => [each, await downloader.get(file)]));
}

function install(packages: [string, Bytes][]): void {
  for (const [name, archive] of packages) {
    python.FS.writeFile(`/lib/${name}.zip`, archive);
    door.add(name, `/lib/${name}.zip`);
    absent.delete(name);
  }
  post({ type: "started" });
}

async function start({ runtime, cache, game, touchPoints }: Start): Promise<void> {
  if (typeof WebAssembly === "undefined") throw new LoadError("unsupported", "WebAssembly");
  // Pyodide steers round a crash on iOS, and knows an iPad from a Mac only by this. It looks as it
  // is imported.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  downloader = new Downloader(runtime, cache, (fraction) => post({ type: "progress", fraction }));
  const [packages, pyodide] = await Promise.all([fetchPackages(game), startPyodide(runtime)]);
  python = pyodide;
  door = python.pyimport("kaizhuo.browser");
  door.expect(...absent.keys());
  install(packages);
}

async function answer(request: string): Promise<void> {
  let reply = door.attempt(request);
  for (; absent.has(reply); reply = door.attempt(request)) install(await fetchPackages(reply));
  post({ type: "reply", reply });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  (data.type === "start" ? start(data) : answer(data.request)).catch(fail);
};
