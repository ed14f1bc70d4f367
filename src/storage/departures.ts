import type { Entry, Inspection, Scan } from '../domain/records.ts';
import { groupBy } from '../domain/tally.ts';
import { departed, isLive, isSame, latestDepartures } from '../domain/tracking.ts';
import type { Change } from './amendments.ts';
import { read } from './connection.ts';
import { getRecord, putRecord } from './rows.ts';
import type { Writing } from './schema.ts';

// A visit remembers the leaves that were deleted or filed out of its sample, so that its figures
// follow it to another phone while those leaves stay behind.

/** The visit that a leaf has left, or has come back to. */
function visitConcerned({ before, after }: Change<Scan>): string | null {
  if (!before) return null;
  if (before.deletedAt !== after.deletedAt) return after.inspectionId;
  if (before.inspectionId === after.inspectionId || isSame(before.slot, after.slot)) return null;
  return (before.slot ? before : after).inspectionId;
}

export async function noteDepartures(transaction: Writing, changes: Change<Scan>[]): Promise<void> {
  for (const [visit, ofVisit] of groupBy(changes, visitConcerned)) {
    const stored = visit && (await getRecord(transaction, 'inspections', visit));
    if (!stored || !isLive(stored)) continue;
    const departures = latestDepartures([
      ...(stored.departures ?? []),
      ...ofVisit.map(({ after: { id, deletedAt, slot, edits } }) => ({
        id,
        deletedAt,
        slot,
        edits,
      })),
    ]);
    await putRecord(transaction, 'inspections', { ...stored, departures }, stored);
  }
}

/** Copies of this phone's leaves, as these visits say that they have left. */
export const readDeparted = (visits: Inspection[]): Promise<Entry[]> =>
  read(async (transaction) => {
    const all = visits.filter(isLive).flatMap(({ departures = [] }) => departures);
    const gone = latestDepartures(all).filter((each) => !isLive(each) || !each.slot);
    const entries = gone.map(async (departure): Promise<Entry[]> => {
      const ours = await getRecord(transaction, 'scans', departure.id);
      return ours && isLive(ours) ? [{ kind: 'scans', record: departed(ours, departure) }] : [];
    });
    return (await Promise.all(entries)).flat();
  });
