import type { Entry, Inspection, Scan } from '../domain/records.ts';
import { groupBy } from '../domain/tally.ts';
import { deletedAs, isLive, latestTombstones } from '../domain/tracking.ts';
import type { Change } from './amendments.ts';
import { read } from './connection.ts';
import { getRecord, putRecord } from './rows.ts';
import type { Writing } from './schema.ts';

// A visit remembers which of its leaves were deleted, so that its figures follow it to another
// phone while those leaves stay behind.

export async function noteDeletedLeaves(
  transaction: Writing,
  changes: Change<Scan>[],
): Promise<void> {
  const scans = changes.flatMap(({ before, after }) =>
    before && before.deletedAt !== after.deletedAt ? after : [],
  );
  for (const [visit, leaves] of groupBy(scans, ({ inspectionId }) => inspectionId)) {
    const stored = await getRecord(transaction, 'inspections', visit ?? '');
    if (!stored || !isLive(stored)) continue;
    const deletedLeaves = latestTombstones([
      ...(stored.deletedLeaves ?? []),
      ...leaves.map(({ id, deletedAt, edits }) => ({ id, deletedAt, edits })),
    ]);
    await putRecord(transaction, 'inspections', { ...stored, deletedLeaves }, stored);
  }
}

/** The deletions that these visits remember, as copies of the leaves that are still live here. */
export const readDeletedLeaves = (visits: Inspection[]): Promise<Entry[]> =>
  read(async (transaction) => {
    const tombstones = visits.filter(isLive).flatMap(({ deletedLeaves = [] }) => deletedLeaves);
    const entries = latestTombstones(tombstones).map(async (tombstone): Promise<Entry[]> => {
      const ours = await getRecord(transaction, 'scans', tombstone.id);
      if (!ours || !isLive(ours) || isLive(tombstone)) return [];
      return [{ kind: 'scans', record: deletedAs(ours, tombstone) }];
    });
    return (await Promise.all(entries)).flat();
  });
