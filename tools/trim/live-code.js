// Which functions can still run. A direct call names its function, but a call through a pointer
// can reach any slot of the table. So the work is to tell which slots only cut code fills.

// This many library functions in a row, none of them called by live code, are an unused library.
const UNUSED_STRETCH = 100;
// How far from a live slot to look for a function that was merged with a live one.
const MERGE_REACH = 3;

export function liveCode(wasm, { roots, cutModules, lastOfPython }) {
  const live = new Set();
  const reach = (index) => {
    for (const waiting = [index]; waiting.length; ) {
      const next = waiting.pop();
      if (!live.has(next)) waiting.push(...wasm.functions[next].calls);
      live.add(next);
    }
  };
  const isInCutModule = (index) => cutModules.some(({ first, end }) => first <= index && index < end);
  const isPython = (index) => index <= lastOfPython;
  const held = wasm.slots.map(({ holds }) => holds);
  [...roots, ...held.filter((index) => isPython(index) && !isInCutModule(index))].forEach(reach);

  // Each round may bring a library to life, whose own slots then count.
  for (let before = 0; before < live.size; ) {
    before = live.size;
    const unused = unusedStretches(live, lastOfPython, wasm.functions.length);
    held.filter((index) => !isPython(index) && !unused.has(index)).forEach(reach);
  }

  // Pyodide's build keeps one of each set of identical functions, so a live module's slot can hold
  // a cut module's function. Slots are in link order too, so that slot has live neighbours. And
  // its function calls just what its live twin called, which excludes a way into a cut library.
  const isNearLive = (slot) =>
    held.slice(Math.max(slot - MERGE_REACH, 0), slot + MERGE_REACH + 1).some((index) => live.has(index));
  const couldBeTwin = (index) => wasm.functions[index].calls.every((callee) => live.has(callee));
  held.filter((index, slot) => isNearLive(slot) && couldBeTwin(index)).forEach(reach);
  return live;
}

function unusedStretches(live, from, to) {
  const unused = new Set();
  let stretch = [];
  for (let index = from; index <= to; index++) {
    // A lone live function is the twin of one from another library; see above.
    const isInUse = live.has(index) && live.has(index + 1);
    if (index < to && !isInUse) stretch.push(index);
    else {
      if (stretch.length >= UNUSED_STRETCH) stretch.forEach((each) => unused.add(each));
      stretch = [];
    }
  }
  return unused;
}
