// The cuts of the WebAssembly. No function, slot or address gets a new number, so what stays is
// Pyodide's own, byte for byte.
import { SectionCode } from "./read-wasm.js";
import { splices } from "./splices.js";

// Bodies, each with its length and no locals.
const TRAP = [3, 0, 0x00, 0x0b]; // unreachable; end
const RETURN_ARGUMENT = [4, 0, 0x20, 0, 0x0b]; // local.get 0; end

export function wasmCuts(wasm, { exports, live, skipped, dataBlock, builtIn }) {
  const dead = wasm.functions.filter((each, index) => !live.has(index) && !each.importedAs);
  const trap = unsigned(wasm.functions.indexOf(dead[0]));
  const droppedExports = wasm.exports.filter((each) => !exports.includes(each));
  const droppedData = wasm.segments.filter(
    ({ address, data }) => dataBlock.from <= address && address + data.length <= dataBlock.to,
  );
  // A last segment writes over the list of built-in modules, so a cut one is simply not found.
  const { end } = wasm.segments.at(-1);
  const list = { start: end, end, bytes: segment(builtIn.address, builtIn.bytes) };
  const segments = wasm.segments.length - droppedData.length + 1;

  const section = (id, edits, count) => sectionSplices(id, wasm.sections.get(id), edits, count);
  return {
    exports: section(SectionCode.Export, replace(droppedExports, []), exports.length),
    table: section(SectionCode.Element, replace(wasm.slots.filter(({ holds }) => !live.has(holds)), trap)),
    code: section(SectionCode.Code, [...replace(dead, TRAP), ...replace(skipped, RETURN_ARGUMENT)]),
    data: [
      ...section(SectionCode.DataCount, [], segments),
      ...section(SectionCode.Data, [...replace(droppedData, []), list], segments),
    ],
  };
}

const replace = (parts, bytes) => parts.map(({ start, end }) => ({ start, end, bytes }));

// A section begins with its ID, its length and the number of its entries, which the edits change.
function sectionSplices(id, { start, entriesStart, end, count }, edits, newCount = count) {
  const growth = edits.reduce((sum, each) => sum + each.bytes.length - (each.end - each.start), 0);
  const length = unsigned(newCount).length + end - entriesStart + growth;
  const header = { start, end: entriesStart, bytes: [id, ...unsigned(length), ...unsigned(newCount)] };
  return splices([header, ...edits]);
}

// Active, in memory 0, at (i32.const address).
const segment = (address, bytes) => [0, 0x41, ...signed(address), 0x0b, ...unsigned(bytes.length), ...bytes];

// LEB128, of numbers that are not negative.
const leb = (limit) => function encode(number) {
  return number < limit ? [number] : [(number & 0x7f) | 0x80, ...encode(number >>> 7)];
};
const unsigned = leb(0x80), signed = leb(0x40);
