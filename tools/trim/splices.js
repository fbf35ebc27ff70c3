// Turns edits into the manifest's splices: [from, to, new bytes in hex, times to repeat them].
export function splices(edits) {
  const joined = [];
  for (const { start, end, bytes } of edits.toSorted((a, b) => a.start - b.start)) {
    const [hex, last] = [Buffer.from(bytes).toString("hex"), joined.at(-1)];
    if (last?.[1] === start && (last[2] === hex || !hex)) {
      last[1] = end;
      if (hex) last[3]++;
    } else {
      joined.push([start, end, hex, 1]);
    }
  }
  return joined;
}
