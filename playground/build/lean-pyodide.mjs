// Writes Pyodide's wasm and its JavaScript glue, less what our engines never run, into a folder.
//
// Stock Pyodide can link any package's C code, so it exports all of CPython, libc, OpenGL and SDL.
// We link nothing. docs/dev/runtime.md says how to redo this for another Pyodide.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { minify } from "terser";

const STOCK_SHA256 = {
  "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
  "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
};

// The wasm ends with its one data segment. Its tables have no symbols, so these are offsets into it.
const DATA_BYTES = 3_473_218;
const UNREAD_TABLES = {
  "the CJK codecs": [602_800, 1_195_104],
  "the names of Unicode characters": [1_374_368, 1_783_920],
  "libc's iconv": [2_463_824, 2_603_182],
};
// Below this lie string literals, which the linker lets share their endings.
const DOCSTRINGS_FROM = 266_000;

// The glue looks these up by name.
const ENTRY_POINTS = ["main", "__main_argc_argv"];
// Only what the stock wasm uses, so that the result runs wherever that does.
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "ExceptionHandling",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
];

const [stockFolder, leanFolder] = process.argv.slice(2);

function stock(name) {
  const bytes = readFileSync(join(stockFolder, name));
  if (createHash("sha256").update(bytes).digest("hex") === STOCK_SHA256[name]) return bytes;
  console.error(`${name} is not the file that this step was made for: see docs/dev/runtime.md.`);
  process.exit(1);
}

/** Zeros compress to nothing, and leave every address as it was. */
function zeroUnreadData(wasm) {
  const data = wasm.subarray(-DATA_BYTES);
  for (const [start, end] of Object.values(UNREAD_TABLES)) data.fill(0, start, end);
  // A C function's docstring follows its signature and this mark. The signature stays.
  const mark = ")\n--\n\n";
  for (let at = data.indexOf(mark, DOCSTRINGS_FROM); at > 0; at = data.indexOf(mark, at + 1)) {
    data.fill(0, at + mark.length, data.indexOf(0, at));
  }
}

/** The glue copies every symbol onto `Module`. Keeps the copies that something else mentions. */
function withoutUnusedSymbols(glue, loader) {
  const fromWasm = /var ([\w$]+)=(?:Module\["\1"\]=)?(?:wasmExports\["[\w$]+"\]|\d+(?=;));/g;
  const fromGlue = /Module\["([\w$]+)"\]=\1;/g;
  const rest = glue.replace(fromWasm, "").replace(fromGlue, "") + loader;
  const words = new Set(rest.match(/[\w$]+/g));
  const properties = new Set(rest.match(/(?<=[."'])[\w$]+/g));
  return glue
    .replace(fromWasm, (copy, name) => (words.has(name) ? copy : ""))
    .replace(fromGlue, (copy, name) => (properties.has(name) ? copy : ""));
}

/** Keeps the exports that the glue reads, and the code that they can reach. */
function leanWasm(wasm, glue) {
  const read = [...glue.matchAll(/wasmExports(?:\["|\.)([\w$]+)/g)].map(([, name]) => name);
  const kept = new Set([...ENTRY_POINTS, ...read]);
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
  for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(wasm))) {
    if (!kept.has(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  return module.emitBinary();
}

/** Keeps the functions that the wasm imports, and the code that they can reach. */
async function leanGlue(glue, wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const imported = new Set(imports.map(({ name }) => name));
  const isImported = (entry) => imported.has(entry.split(":")[0]);
  const unpinned = glue
    .replace(/(?<=var wasmImports=\{)[^}]+/, (list) => list.split(",").filter(isImported).join())
    // Signatures serve only to link C code, and would keep their functions alive.
    .replace(/(?<=[;}])[\w$]+\.sig="\w+";/g, "")
    // A direct `eval` could reach any name, so nothing could be dropped.
    .replace(/(?<![\w$."'/(])eval\(/g, "(0,eval)(");
  // Pyodide tells its errors apart by their classes' names.
  const { code } = await minify(unpinned, { keep_classnames: true, compress: { passes: 2 } });
  return code;
}

const wasm = stock("pyodide.asm.wasm");
zeroUnreadData(wasm);
const loader = readFileSync(join(stockFolder, "pyodide.mjs"), "utf8");
const glue = withoutUnusedSymbols(stock("pyodide.asm.js").toString(), loader);
const lean = leanWasm(wasm, glue);
writeFileSync(join(leanFolder, "pyodide.asm.wasm"), lean);
writeFileSync(join(leanFolder, "pyodide.asm.js"), await leanGlue(glue, lean));
