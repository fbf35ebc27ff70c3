// Works out what to cut from Pyodide. Reads a request, and prints the cuts; both are JSON.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { Glue } from "./glue.js";
import { liveCode } from "./live-code.js";
import { builtInList, exported, largestDataBlock, lastOfPython, optionalModules } from "./modules.js";
import { firstMemory, readWasm } from "./read-wasm.js";
import { splices } from "./splices.js";
import { wasmCuts } from "./wasm-cuts.js";

// It sets up std::cout at the start, which reaches most of libc++. Python is C, and never prints so.
const CPP_STREAMS = "_ZNSt3__28ios_base4InitC2Ev";

const request = await json(process.stdin);
const readText = (path) => readFileSync(path, "latin1"); // so that a position counts bytes
const wasm = readWasm(readFileSync(request.wasm));
const memory = firstMemory(wasm);
const glue = new Glue(readText(request.glue), request.callers.map(readText));

const modules = optionalModules(wasm, memory);
const isCut = ({ name }) => !request.keep.includes(name);
const cutModules = modules.filter(isCut);
const cutNames = cutModules.map(({ name }) => name);
const skipped = [Object.assign(wasm.functions[exported(wasm, CPP_STREAMS)], { calls: [] })];

// The glue calls exports, and they call imports, which are more of the glue.
let exports = [], live;
for (let before = -1; before < exports.length; ) {
  before = exports.length;
  const roots = exports.filter(({ kind }) => kind === "Function").map(({ index }) => index);
  live = liveCode(wasm, { roots, cutModules, lastOfPython: lastOfPython(wasm) });
  glue.keepImports([...live].map((index) => wasm.functions[index].importedAs).filter(Boolean));
  exports = wasm.exports.filter(({ name }) => glue.needsExport(name));
}

// Imported globals hold the addresses that dynamic linking gives out, and nothing sets them now.
const globalsRead = [...live].flatMap((index) => wasm.functions[index].globals);
const unset = globalsRead.map((index) => wasm.importedGlobals[index]).filter(Boolean);
if (unset.length) throw new Error(`Live code needs dynamic linking for: ${unset}`);

const dataBlock = largestDataBlock(modules, isCut);
const { address, entries, endMarker } = builtInList(wasm, memory);
const listed = entries.filter(({ name }) => !cutNames.includes(name)).map(({ bytes }) => bytes);
const builtIn = { address, bytes: Buffer.concat([...listed, endMarker]) };

const imports = wasm.functions.map(({ importedAs }) => importedAs).filter(Boolean);
const manifest = {
  cutModules: cutNames.sort(),
  keptExports: exports.map(({ name }) => name).sort(),
  functions: { kept: live.size, of: wasm.functions.length },
  dataBlock,
  splices: {
    wasm: wasmCuts(wasm, { exports, live, skipped, dataBlock, builtIn }),
    glue: { statements: splices(glue.edits(imports)) },
  },
};
console.log(JSON.stringify(manifest));
