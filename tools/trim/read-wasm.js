// Reads what the tool needs to know of a WebAssembly file, and where in the file each part lies.
import wasmparser from "wasmparser";

const { BinaryReader, BinaryReaderState: State, ExternalKind, OperatorCode, SectionCode } = wasmparser;
export { SectionCode };

const ENTRIES = [
  State.EXPORT_SECTION_ENTRY,
  State.BEGIN_ELEMENT_SECTION_ENTRY,
  State.BEGIN_FUNCTION_BODY,
  State.BEGIN_DATA_SECTION_ENTRY,
];

const text = (bytes) => new TextDecoder().decode(bytes);

export function readWasm(bytes) {
  const wasm = {
    sections: new Map(),
    functions: [], // by index, the imported ones first
    importedGlobals: [],
    globals: [], // the first value of each, by index
    exports: [],
    slots: [], // the table, through which C calls a function pointer
    segments: [], // static data
  };
  const reader = new BinaryReader();
  reader.setData(Uint8Array.from(bytes).buffer, 0, bytes.length);
  let section, body, constant, pointer, segmentStart;
  for (let start = 0; reader.read(); start = reader.position) {
    const { state, result, position: end } = reader;
    if (state === State.ERROR) throw reader.error;
    if (ENTRIES.includes(state) && !section.count++) start = section.entriesStart;
    if (state === State.BEGIN_SECTION) {
      // Its entries follow their number, whose last byte is the first below 0x80.
      const entriesStart = end + bytes.subarray(end).findIndex((byte) => byte < 0x80) + 1;
      wasm.sections.set(result.id, (section = { start, entriesStart, count: 0 }));
    } else if (state === State.END_SECTION) {
      section.end = end;
    } else if (state === State.IMPORT_SECTION_ENTRY && result.kind === ExternalKind.Function) {
      wasm.functions.push({ importedAs: text(result.field), calls: [], numbers: [], globals: [] });
    } else if (state === State.IMPORT_SECTION_ENTRY && result.kind === ExternalKind.Global) {
      wasm.importedGlobals.push(text(result.field));
      wasm.globals.push(undefined);
    } else if (state === State.END_GLOBAL_SECTION_ENTRY) {
      wasm.globals.push(constant);
    } else if (state === State.EXPORT_SECTION_ENTRY) {
      const kind = ExternalKind[result.kind];
      wasm.exports.push({ name: text(result.field), kind, index: result.index, start, end });
    } else if (state === State.BEGIN_FUNCTION_BODY) {
      wasm.functions.push((body = { start, calls: [], numbers: [], globals: [] }));
    } else if (state === State.CODE_OPERATOR) {
      noteOperator(body, result);
    } else if (state === State.END_FUNCTION_BODY) {
      body.end = end;
    } else if (state === State.INIT_EXPRESSION_OPERATOR || state === State.OFFSET_EXPRESSION_OPERATOR) {
      if (result.code === OperatorCode.i32_const) constant = result.literal;
      if (result.code === OperatorCode.ref_func) pointer = { holds: result.funcIndex, start, end };
    } else if (state === State.END_INIT_EXPRESSION_BODY && pointer) {
      wasm.slots.push(pointer);
      pointer = undefined;
    } else if (state === State.BEGIN_DATA_SECTION_ENTRY) {
      segmentStart = start;
    } else if (state === State.DATA_SECTION_ENTRY_BODY) {
      wasm.segments.push({ address: constant, data: result.data, start: segmentStart, end });
    }
  }
  return wasm;
}

function noteOperator(body, { code, funcIndex, literal, globalIndex }) {
  if (funcIndex !== undefined) body.calls.push(funcIndex);
  else if (code === OperatorCode.i32_const) body.numbers.push(literal);
  else if (code === OperatorCode.global_get) body.globals.push(globalIndex);
}

// Memory as it is before any code runs.
export function firstMemory(wasm) {
  const size = Math.max(...wasm.segments.map(({ address, data }) => address + data.length));
  const bytes = Buffer.alloc(size + 4);
  for (const { address, data } of wasm.segments) bytes.set(data, address);
  return {
    bytesAt: (address, length) => bytes.subarray(address, address + length),
    pointerAt: (address) => bytes.readUInt32LE(address),
    textAt: (address) => bytes.toString("latin1", address, bytes.indexOf(0, address)),
  };
}
