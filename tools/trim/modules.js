// Python's C modules: where each one's code and data lie. The file has no names for either, but
// the linker laid the modules out one after another, and each exports its PyInit function.

// The list of built-in modules ends with those that CPython cannot run without, from this one on.
const FIRST_REQUIRED = "atexit";
const ENTRY_BYTES = 8; // in that list: a name, and a function
const DOCSTRING_OFFSET = 24; // of m_doc, in a PyModuleDef

export function builtInList(wasm, memory) {
  const address = memory.pointerAt(wasm.globals[exported(wasm, "PyImport_Inittab")]);
  const entries = [];
  for (let at = address; memory.pointerAt(at); at += ENTRY_BYTES) {
    entries.push({ name: memory.textAt(memory.pointerAt(at)), bytes: memory.bytesAt(at, ENTRY_BYTES) });
  }
  return { address, entries, endMarker: Buffer.alloc(ENTRY_BYTES) };
}

// In link order. A module's code runs from its PyInit function to the next export of Python's.
export function optionalModules(wasm, memory) {
  const names = builtInList(wasm, memory).entries.map(({ name }) => name);
  const starts = pythonExports(wasm);
  return names.slice(0, names.indexOf(FIRST_REQUIRED)).map((name) => {
    const first = exported(wasm, `PyInit_${name}`);
    const end = starts.find((index) => index > first);
    return { name, first, end, docstring: docstring(wasm.functions[first], memory) };
  });
}

// After this function come the libraries that Python was linked with: zlib, SQLite, libc and so on.
export const lastOfPython = (wasm) => pythonExports(wasm).findLast((index) => isInit(wasm, index));

// The longest stretch of constants that lies between the docstrings of modules that are all cut.
// Shorter ones are left: code that is wrongly cut traps, but data that is wrongly cut says nothing.
export function largestDataBlock(modules, isCut) {
  let largest = { from: 0, to: 0 }, first, reached = 0;
  for (const module of modules) {
    // A short docstring is among the linker's merged strings, and so says nothing of its module.
    const isInPlace = module.docstring > reached;
    if (isInPlace) reached = module.docstring;
    if (!isCut(module)) first = undefined;
    else if (isInPlace && reached - (first ??= module).docstring > largest.to - largest.from) {
      largest = { from: first.docstring, to: reached, between: [first.name, module.name] };
    }
  }
  return largest;
}

export function exported(wasm, name) {
  const found = wasm.exports.find((each) => each.name === name);
  if (!found) throw new Error(`Pyodide no longer exports ${name}.`);
  return found.index;
}

const pythonExports = (wasm) =>
  wasm.exports
    .filter(({ name, kind }) => kind === "Function" && /^_?Py/.test(name))
    .map(({ index }) => index)
    .sort((a, b) => a - b);

const isInit = (wasm, index) =>
  wasm.exports.some((each) => each.index === index && each.name.startsWith("PyInit_"));

// Most PyInit functions hold one number, which is the address of the module's definition.
const docstring = ({ numbers }, memory) =>
  numbers.length === 1 ? memory.pointerAt(numbers[0] + DOCSTRING_OFFSET) : 0;
