import type { Sought } from '../domain/model.ts';
import { openSlots, restOfShoot, slotKey } from '../domain/protocols.ts';
import type { Block, Inspection, Pictures, Scan } from '../domain/records.ts';
import { isDrawing, newScan, outcomeOf, seenByEye } from '../domain/scans.ts';
import { type Changes, edited } from '../domain/tracking.ts';
import { type Kind, type Reading, type RecordTypes, type Writing, write } from './database.ts';
import { getRecord, getRecords, putRecord } from './rows.ts';
import { TAG } from './tags.ts';

export const addBlock = (block: Block): Promise<void> =>
  write((transaction) => putRecord(transaction, 'blocks', block, undefined));

export const addInspection = (inspection: Inspection): Promise<void> =>
  write((transaction) => putRecord(transaction, 'inspections', inspection, undefined));

export async function editWithin<K extends Kind>(
  transaction: Writing,
  kind: K,
  ids: string[],
  change: (record: RecordTypes[K]) => Changes<RecordTypes[K]>,
): Promise<void> {
  const editOne = async (id: string): Promise<void> => {
    const before = await getRecord(transaction, kind, id);
    if (before)
      await putRecord(transaction, kind, edited(before, change(before), Date.now()), before);
  };
  await Promise.all(ids.map(editOne));
}

/** `change` sees the stored record, not a screen's copy, so that two tabs lose nothing. */
export const edit = <K extends Kind>(
  kind: K,
  ids: string[],
  change: (record: RecordTypes[K]) => Changes<RecordTypes[K]>,
): Promise<void> => write((transaction) => editWithin(transaction, kind, ids, change));

export const filledSlots = (scans: Scan[]): Set<string> =>
  new Set(
    scans.flatMap((scan) =>
      scan.slot && outcomeOf(scan).verdict !== 'no-leaf' ? [slotKey(scan.slot)] : [],
    ),
  );

async function surveyOf(transaction: Reading, id: string | null) {
  const inspection = id ? await getRecord(transaction, 'inspections', id) : undefined;
  if (!inspection?.protocol) return undefined;
  const scans = await getRecords(transaction, 'scans', TAG.inspection(inspection.id));
  return { protocol: inspection.protocol, filled: filledSlots(scans) };
}

export async function putPictures(transaction: Writing, id: string, pictures: Pictures) {
  if (pictures.photo) await transaction.objectStore('photos').put(pictures.photo, id);
  if (pictures.thumbnail) await transaction.objectStore('thumbnails').put(pictures.thumbnail, id);
}

/** Commits the record and its pictures together. In a survey, a leaf takes the next open place. */
export const addScan = (scan: Scan, pictures?: Pictures): Promise<Scan> =>
  write(async (transaction) => {
    // A retry after a commit whose acknowledgement was lost must not take a second place.
    const already = await getRecord(transaction, 'scans', scan.id);
    if (already) return already;
    const isLeaf = !isDrawing(scan) && outcomeOf(scan).verdict !== 'no-leaf';
    const survey = isLeaf ? await surveyOf(transaction, scan.inspectionId) : undefined;
    const [slot = null] = survey ? openSlots(survey.protocol, survey.filled) : [];
    const placed = { ...scan, slot };
    await putRecord(transaction, 'scans', placed, undefined);
    if (pictures) await putPictures(transaction, scan.id, pictures);
    return placed;
  });

/** Resolves to the leaves that it added. */
export const markRestOfShootClean = (inspectionId: string, sought: Sought): Promise<Scan[]> =>
  write(async (transaction) => {
    const survey = await surveyOf(transaction, inspectionId);
    const now = Date.now();
    const scans = (survey ? restOfShoot(survey.protocol, survey.filled) : []).map((slot) =>
      newScan(now, { inspectionId, slot, sought, review: seenByEye([]) }),
    );
    await Promise.all(scans.map((scan) => putRecord(transaction, 'scans', scan, undefined)));
    return scans;
  });

/**
 * A scan filed later was not drawn by the protocol, so it has no place in the sample.
 * Resolves to a function that puts the scans back where they were.
 */
export async function fileScans(ids: string[], inspectionId: string | null) {
  const before = new Map<string, Changes<Scan>>();
  await edit('scans', ids, (scan) => {
    before.set(scan.id, { inspectionId: scan.inspectionId, slot: scan.slot });
    return scan.inspectionId === inspectionId || isDrawing(scan)
      ? {}
      : { inspectionId, slot: null };
  });
  return (): Promise<void> => edit('scans', ids, ({ id }) => before.get(id) ?? {});
}
