import { movedTo } from '../domain/calendar.ts';
import { hasWriting } from '../domain/readings.ts';
import type { Block, Inspection, Protocol, Stop } from '../domain/records.ts';
import { newRecord } from '../domain/tracking.ts';
import { planSample } from '../domain/walk.ts';
import { binWithin } from '../storage/bin.ts';
import { add, addWithin, editWithin } from '../storage/changes.ts';
import { read, type Writing, write } from '../storage/database.ts';
import { fileScans } from '../storage/placing.ts';
import { getEach, getIds, getRecord, getRecords } from '../storage/rows.ts';
import { TAG } from '../storage/tags.ts';
import { thisPhone } from '../storage/this-phone.ts';
import type { Undo } from './corrections.ts';
import { readProtocols } from './protocols.ts';
import { changeSettings } from './settings.ts';

/** Under the name of this phone's scout, and on the `earlier` trees where they still fit. */
export function newInspection(
  block: Block,
  protocol: Protocol | null,
  fields: Partial<Inspection>,
  earlier: Stop[] = [],
): Inspection {
  const now = Date.now();
  return {
    ...newRecord(now),
    blockId: block.id,
    startedAt: now,
    enteredAt: now,
    finishedAt: null,
    observer: thisPhone.get().scout,
    stage: '',
    notes: '',
    action: '',
    advice: '',
    noted: [],
    amendments: [],
    followUp: null,
    ...(protocol ? planSample(block, protocol, earlier) : { protocol, stops: [] }),
    ...fields,
  };
}

export type Ending = 'finished' | 'discarded';

async function endWithin(transaction: Writing, visit: Inspection): Promise<Ending> {
  const { id, finishedAt } = visit;
  const scans = await getIds(transaction, 'scans', TAG.inspection(id));
  if (scans.length === 0 && !hasWriting(visit)) {
    await binWithin(transaction, 'inspections', [id]);
    return 'discarded';
  }
  await editWithin(transaction, 'inspections', [id], () => ({
    finishedAt: finishedAt ?? Date.now(),
  }));
  return 'finished';
}

/** A block has one open visit. */
async function endOthers(transaction: Writing, { id, blockId }: Inspection): Promise<void> {
  for (const other of await getRecords(transaction, 'inspections', TAG.block(blockId))) {
    if (other.id !== id && other.finishedAt === null) await endWithin(transaction, other);
  }
}

export async function startVisit(visit: Inspection): Promise<void> {
  await write(async (transaction) => {
    await endOthers(transaction, visit);
    await addWithin(transaction, 'inspections', [visit]);
  });
  changeSettings({ activeInspection: visit.id });
}

/** The same trees, by the protocol as it is today. The growth stage has moved on. */
export async function repeatVisit(block: Block, { protocol, stops }: Inspection): Promise<void> {
  const today = (await readProtocols()).find(({ id }) => id === protocol?.id) ?? protocol;
  await startVisit(newInspection(block, today, {}, stops));
}

export async function resumeVisit(visit: Inspection): Promise<void> {
  await write(async (transaction) => {
    await endOthers(transaction, visit);
    await editWithin(transaction, 'inspections', [visit.id], () => ({ finishedAt: null }));
  });
  changeSettings({ activeInspection: visit.id });
}

/** One that holds nothing goes into the bin. */
export const finishVisit = (id: string): Promise<Ending> =>
  write(async (transaction) => {
    const visit = await getRecord(transaction, 'inspections', id);
    return visit ? endWithin(transaction, visit) : 'discarded';
  });

/** Leaves seen by eye go with it. A photo keeps the time at which it was taken. */
export const setVisitDay = (id: string, day: string): Promise<void> =>
  write(async (transaction) => {
    const now = Date.now();
    let shift = 0;
    await editWithin(transaction, 'inspections', [id], ({ startedAt }) => {
      shift = movedTo(day, startedAt, now) - startedAt;
      return { startedAt: startedAt + shift };
    });
    const scans = await getIds(transaction, 'scans', TAG.inspection(id));
    await editWithin(transaction, 'scans', scans, ({ photo, takenAt }) =>
      photo ? {} : { takenAt: Math.min(now, takenAt + shift) },
    );
  });

/** Makes a visit of leaves that are here already, dated by the latest of them. */
export async function fileAsQuickLook(block: Block, ids: string[]): Promise<Undo> {
  const scans = await read((transaction) => getEach(transaction, 'scans', ids));
  const latest = scans.reduce((time, { takenAt }) => Math.max(time, takenAt), 0);
  const visit = newInspection(block, null, { startedAt: Math.min(latest, Date.now()) });
  await add('inspections', [visit]);
  const unfile = await fileScans(ids, visit.id);
  // Only now, or each leaf would amend it.
  await finishVisit(visit.id);
  return async () => {
    await unfile();
    await finishVisit(visit.id);
  };
}
