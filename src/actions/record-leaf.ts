import { dayOf } from '../domain/calendar.ts';
import type { Attachments, Inspection, Review, Scan } from '../domain/records.ts';
import { newScan, seenByEye } from '../domain/scans.ts';
import { sum } from '../domain/statistics.ts';
import { LONGEST_STILL_SIDE } from '../inference/examine.ts';
import { saving } from '../lib/saves.ts';
import { sha256 } from '../lib/sha256.ts';
import { takingTurns } from '../lib/turns.ts';
import { openPhoto, thumbnailOf } from '../photos/photo-file.ts';
import { checkFileSize } from '../photos/photo-header.ts';
import { readShot } from '../photos/shot.ts';
import { binWithin } from '../storage/bin.ts';
import { editWithin } from '../storage/changes.ts';
import { write } from '../storage/database.ts';
import { addScan, countOtherLeaves, fillShoot, lastTap } from '../storage/placing.ts';
import { readAll } from '../storage/queries.ts';
import { TAG } from '../storage/tags.ts';
import { analyse } from './analyse.ts';
import { positionWatch, soughtNow } from './services.ts';

const turns = takingTurns();

/** Taps take effect in the order in which they were made, and an update waits for them. */
const inTurn = <T>(work: () => Promise<T>): Promise<T> => saving(turns(work));

let hasAskedToPersist = false;

function store(scan: Scan, attached?: Attachments): Promise<Scan> {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  return addScan(scan, attached);
}

/** A leaf at this moment and this place, however long it waits to be stored. */
export const leafHere = (inspectionId: string | null, fields: Partial<Scan> = {}): Scan =>
  newScan(Date.now(), {
    inspectionId,
    sought: soughtNow(),
    position: positionWatch.current(),
    ...fields,
  });

function leafByEye({ id, startedAt, enteredAt }: Inspection, fields: Partial<Scan>): Scan {
  if (dayOf(startedAt) === dayOf(enteredAt)) return leafHere(id, fields);
  // The visit is being copied from paper, at a desk.
  return newScan(startedAt, {
    addedAt: Date.now(),
    inspectionId: id,
    sought: soughtNow(),
    ...fields,
  });
}

export function recordByEye(
  visit: Inspection,
  review: Review,
  severity: number | null,
): Promise<Scan> {
  const leaf = leafByEye(visit, { review, severity });
  return inTurn(() => store(leaf));
}

export function recordRestClean(visit: Inspection): Promise<Scan[]> {
  const leaf = leafByEye(visit, { review: seenByEye([]) });
  return inTurn(() => fillShoot(leaf));
}

/** Stores the camera's photo of `leaf` and no more: `analyse` does the rest. */
export const recordShot = (leaf: Scan, shot: Blob | Promise<Blob>): Promise<Scan> =>
  inTurn(async () => {
    const { content, type, size } = await readShot(await shot);
    return store({ ...leaf, photo: { ...size, type, origin: 'camera' } }, { photo: content });
  });

export const recordOtherLeaves = (id: string): Promise<void> => inTurn(() => countOtherLeaves(id));

async function recordFile(
  file: Blob,
  describe: () => Promise<Scan>,
  facts: Partial<Scan['photo']>,
) {
  const open = await openPhoto(file, LONGEST_STILL_SIDE);
  try {
    const [leaf, thumbnail] = await Promise.all([describe(), thumbnailOf(open.image)]);
    const photo = { ...open.size, type: open.type, origin: 'gallery' as const, ...facts };
    const scan = await inTurn(() => store({ ...leaf, photo }, { photo: open.content, thumbnail }));
    // The photo is in, so a failed analysis is reported apart: it is no refusal of the file.
    await analyse(scan.id, open).catch((error: unknown) => void Promise.reject(error));
    return scan;
  } finally {
    open.image.close();
  }
}

/** Resolves to null for a photo that is here already. */
export async function recordGalleryPhoto(file: File, visit: string | null): Promise<Scan | null> {
  checkFileSize(file.size);
  const content = await file.arrayBuffer();
  const source = await sha256(content);
  if ((await readAll('scans', TAG.source(source))).length > 0) return null;
  async function describe(): Promise<Scan> {
    const { takenAt, position } = (await import('../photos/photo-facts.ts')).readFacts(content);
    const addedAt = Date.now();
    const dated = { addedAt, isDated: takenAt !== undefined, position };
    return newScan(takenAt ?? addedAt, { ...dated, inspectionId: visit, sought: soughtNow() });
  }
  return recordFile(file, describe, { name: file.name, source });
}

export async function recordSample(): Promise<Scan> {
  const { drawSample } = await import('../drawing/leaf.ts');
  const describe = async (): Promise<Scan> => leafHere(null, { position: null });
  return recordFile(await drawSample(), describe, { origin: 'drawing' });
}

/** Resolves to the number of leaves taken back. They wait in the bin. */
export const takeBackLastTap = (visit: string): Promise<number> =>
  inTurn(() =>
    write(async (transaction) => {
      const scans = await lastTap(transaction, visit);
      const ids = scans.map(({ id }) => id);
      const leaves = sum(scans.map(({ count }) => count));
      // Counting a photo's other leaves was a tap of its own.
      if (scans[0]?.photo && leaves > 1) {
        await editWithin(transaction, 'scans', ids, () => ({ count: 1 }));
        return leaves - 1;
      }
      await binWithin(transaction, 'scans', ids);
      return leaves;
    }),
  );
