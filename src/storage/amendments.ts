import { confirmed } from '../domain/corrections.ts';
import type { Amendment, Inspection, Scan } from '../domain/records.ts';
import { isLive, isSame } from '../domain/tracking.ts';
import { getRecord, putRecord } from './rows.ts';
import type { Writing } from './schema.ts';
import { thisPhone } from './this-phone.ts';

export interface Change<T> {
  before: T | undefined;
  after: T;
}

const OF_A_VISIT = [
  'startedAt',
  'finishedAt',
  'observer',
  'stage',
  'notes',
  'action',
  'advice',
  'followUp',
  'protocol',
  'noted',
] as const;
const OF_A_LEAF = [
  'review',
  'severity',
  'affected',
  'note',
  'count',
  'deletedAt',
  'inspectionId',
] as const;
/** Keystrokes this close together are one amendment. */
const SITTING_MS = 600_000;

type Draft = Omit<Amendment, 'at' | 'by'> & { visit: string };

const isClosed = ({ finishedAt, amendments }: Inspection): boolean =>
  finishedAt !== null || amendments.length > 0;

function draftsOfVisit({ before, after }: Change<Inspection>): Draft[] {
  if (!before || !isClosed(before)) return [];
  return OF_A_VISIT.filter((field) => !isSame(before[field], after[field])).map((field) => ({
    visit: after.id,
    field,
    scan: null,
    leaf: null,
    before: before[field],
  }));
}

/** Analysing a photo again can change what counts, with no word from the scout. */
const isRejudged = (before: Scan, after: Scan): boolean =>
  before.analysis !== null &&
  before.analysis !== after.analysis &&
  !isSame(confirmed(before).diseases, confirmed(after).diseases);

function draftsOfLeaf({ before, after }: Change<Scan>): Draft[] {
  const fields = before
    ? OF_A_LEAF.filter(
        (field) =>
          !isSame(before[field], after[field]) || (field === 'review' && isRejudged(before, after)),
      )
    : (['inspectionId'] as const);
  const visits = [...new Set([before?.inspectionId, after.inspectionId])];
  return fields.flatMap((field) => {
    const earlier = field === 'review' && before?.analysis ? confirmed(before) : before?.[field];
    const leaf = before?.slot ?? after.slot;
    return visits.flatMap((visit) =>
      visit ? [{ visit, field, scan: after.id, leaf, before: earlier ?? null }] : [],
    );
  });
}

/** Keeps who changed a finished visit or one of its leaves, when, and the earlier value. */
export async function noteAmendments(
  transaction: Writing,
  changes: Change<Inspection | Scan>[],
): Promise<void> {
  const drafts = changes.flatMap((change) =>
    'blockId' in change.after
      ? draftsOfVisit(change as Change<Inspection>)
      : draftsOfLeaf(change as Change<Scan>),
  );
  const [at, by] = [Date.now(), thisPhone.get().scout];
  for (const id of new Set(drafts.map(({ visit }) => visit))) {
    const stored = await getRecord(transaction, 'inspections', id);
    // A visit's leaves go into the bin and out of it with the visit, which amends nothing.
    if (!stored || !isLive(stored)) continue;
    const recent = stored.amendments.filter((x) => x.by === by && Math.abs(at - x.at) < SITTING_MS);
    const added = drafts
      .filter(({ visit, scan }) => visit === id && (scan === null || isClosed(stored)))
      .filter(({ field, scan }) => !recent.some((x) => x.field === field && x.scan === scan))
      .map(({ visit: _, ...draft }) => ({ at, by, ...draft }));
    if (added.length === 0) continue;
    const amendments = [...stored.amendments, ...added];
    await putRecord(transaction, 'inspections', { ...stored, amendments }, stored);
  }
}
