// Finds the snapshot that an earlier visit made, or has a worker make one for the next visit.
const ROOM_TO_SPARE = 100e6; // bytes, so that a snapshot never takes the room that saves need

const forgetSnapshot = async () => (await openCache()).delete(SNAPSHOT_KEY);

async function keptSnapshot() {
  const kept = await (await openCache()).match(SNAPSHOT_KEY);
  if (kept?.headers.get("Label") !== snapshotLabel()) return null;
  const snapshot = await kept.arrayBuffer();
  if ((await digest(snapshot)) !== kept.headers.get("Hash")) return null;
  tryAnotherWay = () => forgetSnapshot().then(() => location.reload());
  return snapshot;
}

async function makeSnapshot() {
  await forgetSnapshot();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM_TO_SPARE) return;
  new Worker("snapshot-worker.js", { type: "module" }).postMessage(navigator.maxTouchPoints);
}
