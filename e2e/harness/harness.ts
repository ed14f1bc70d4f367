import { transfer } from 'comlink';
import type { Backend } from '../../src/detector/backends.ts';
import type { Findings } from '../../src/domain/findings.ts';
import { whole } from '../../src/domain/geometry.ts';
import type { PassName } from '../../src/domain/manifest.ts';
import { DISEASES } from '../../src/domain/model.ts';
import { newScan } from '../../src/domain/scans.ts';
import { DRAWING_SIZE, drawLeaf } from '../../src/drawing/leaf.ts';
import { addScan } from '../../src/storage/placing.ts';
import { dumpDatabase, loadDatabase } from '../../src/testing/database-dump.ts';
import { seedOrchard } from './orchard.ts';
import { planesAgainstCanvas } from './planes.ts';
import { enter, race, runOnce } from './race.ts';
import { seedSeason } from './season.ts';
import { bitmapOf, opinionOn, startSession, timeModels } from './sessions.ts';
import { fillVisit, seedWeek } from './week.ts';

const drawings = () =>
  [...DISEASES, 'clean'].map((name) => {
    const canvas = Object.assign(document.createElement('canvas'), DRAWING_SIZE);
    drawLeaf(canvas.getContext('2d')!, name);
    return [name, canvas.toDataURL('image/jpeg', 0.95).split(',')[1]];
  });

/** What one backend finds in each picture, as a live frame and as a still. */
async function findingsOn(backend: Backend, pictures: string[]) {
  const session = await startSession(backend);
  const results: Record<PassName, Findings>[] = [];
  for (const picture of pictures) {
    const [frame, photo] = [await bitmapOf(picture), await bitmapOf(picture)];
    const grabbed = transfer({ picture: frame, part: whole(frame) }, [frame]);
    const live = await session.call((worker) => worker.live(grabbed));
    const still = await session.still(photo, { width: photo.width, height: photo.height });
    results.push({ live: live.findings, still: still.findings });
  }
  session.close();
  return results;
}

const storeScan = (fields) => addScan(newScan(Date.now(), fields));

const exposed = {
  storeScan,
  drawings,
  findingsOn,
  opinionOn,
  seedSeason,
  seedOrchard,
  seedWeek,
  fillVisit,
  dumpDatabase,
  loadDatabase,
  enter,
  race,
  runOnce,
  planesAgainstCanvas,
  timeModels,
};
Object.assign(window, { harness: exposed });

declare global {
  const harness: typeof exposed;
}
