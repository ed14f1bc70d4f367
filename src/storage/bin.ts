import {
  type AllRecords,
  type Entry,
  holderOf,
  KINDS,
  type Kind,
  type Scan,
} from '../domain/records.ts';
import { holdsPlace } from '../domain/scans.ts';
import { isLive } from '../domain/tracking.ts';
import { editWithin } from './changes.ts';
import { announce, commit } from './connection.ts';
import { type Reading, read, type Writing, write } from './database.ts';
import { usingReserve } from './reserve.ts';
import { getIds, getRecord, getRecords, getTaggedRows, recordOf } from './rows.ts';
import { getFact } from './schema.ts';
import { TAG } from './tags.ts';

const KEPT_MS = 30 * 86_400_000;

/** What one deletion removed. Its records share their `deletedAt`, which is its mark. */
export interface Deletion extends AllRecords {
  deletedAt: number;
  keptUntil: number;
}

/** The kind and ids of the live records that one record holds. */
export async function heldBy(
  transaction: Reading,
  kind: Kind,
  id: string,
): Promise<[Kind, string[]]> {
  if (kind === 'blocks')
    return ['inspections', await getIds(transaction, 'inspections', TAG.block(id))];
  return [
    'scans',
    kind === 'inspections' ? await getIds(transaction, 'scans', TAG.inspection(id)) : [],
  ];
}

export async function binWithin(
  transaction: Writing,
  kind: Kind,
  ids: string[],
  deletedAt = newMark(),
) {
  // Holders first, so that their leaves' going amends no visit.
  await editWithin(transaction, kind, ids, (record) => (isLive(record) ? { deletedAt } : {}));
  for (const id of kind === 'blocks' || kind === 'inspections' ? ids : []) {
    await binWithin(transaction, ...(await heldBy(transaction, kind, id)), deletedAt);
  }
}

let lastMark = 0;

/** No two deletions share a mark, even within a millisecond. */
export function newMark(): number {
  const now = Date.now();
  lastMark = now <= lastMark && lastMark - now < 1000 ? lastMark + 1 : now;
  return lastMark;
}

/** Bins the records and all that they hold. Resolves to the mark that `takeOutOfBin` needs. */
export async function moveToBin(kind: Kind, ids: string[]): Promise<number> {
  const deletedAt = newMark();
  await usingReserve(() => write((transaction) => binWithin(transaction, kind, ids, deletedAt)));
  return deletedAt;
}

async function deletionsIn(transaction: Reading, tag = TAG.binned): Promise<Deletion[]> {
  const deletions = new Map<number, Deletion>();
  for (const kind of KINDS) {
    for (const row of await getTaggedRows(transaction, kind, tag)) {
      const record = recordOf(kind, row);
      const deletedAt = record.deletedAt!;
      const deletion = deletions.get(deletedAt) ?? {
        ...{ deletedAt, keptUntil: 0 },
        ...{ findings: [], protocols: [], blocks: [], inspections: [], scans: [] },
      };
      deletions.set(deletedAt, deletion);
      (deletion[kind] as Entry['record'][]).push(record);
      deletion.keptUntil = Math.max(deletion.keptUntil, (row.binnedAt ?? deletedAt) + KEPT_MS);
    }
  }
  return [...deletions.values()].sort((a, b) => b.keptUntil - a.keptUntil);
}

/** Each deletion, with the visit and the block that it was in or took with it. */
export const readBin = () =>
  read(async (transaction) =>
    Promise.all(
      (await deletionsIn(transaction)).map(async (deletion) => {
        const inspection =
          deletion.inspections[0] ??
          (await getRecord(transaction, 'inspections', deletion.scans[0]?.inspectionId ?? ''));
        const block =
          deletion.blocks[0] ?? (await getRecord(transaction, 'blocks', inspection?.blockId ?? ''));
        return { ...deletion, inspection, block };
      }),
    ),
  );

/** Another phone's leaf at the same place is of a tree of its own. */
async function hasLostItsPlace(transaction: Reading, scan: Scan): Promise<boolean> {
  const { inspectionId, slot, count, phone } = scan;
  if (!inspectionId || !slot || !holdsPlace(scan)) return false;
  const onShoot = await getRecords(
    transaction,
    'scans',
    TAG.shoot(inspectionId, slot.tree, slot.shoot),
  );
  return onShoot.some(
    (other) =>
      (other.phone === phone || phone === '') &&
      other.slot!.leaf < slot.leaf + count &&
      slot.leaf < other.slot!.leaf + other.count,
  );
}

async function reviveWithin(transaction: Writing, deletedAt: number): Promise<void> {
  const [deletion] = await deletionsIn(transaction, TAG.deletion(deletedAt));
  if (!deletion) return;
  const lost = await Promise.all(deletion.scans.map((scan) => hasLostItsPlace(transaction, scan)));
  const outside = new Set(deletion.scans.filter((_, index) => lost[index]).map(({ id }) => id));
  // What holds a live record leaves the bin too, or nothing would lead to the record.
  const holders = new Set<string>();
  for (const kind of KINDS.toReversed()) {
    const ids = [...new Set([...deletion[kind].map(({ id }) => id), ...holders])];
    holders.clear();
    await editWithin(transaction, kind, ids, (record) => {
      const holder = holderOf(record);
      if (holder) holders.add(holder.id);
      return outside.has(record.id) ? { deletedAt: null, slot: null } : { deletedAt: null };
    });
  }
}

/** A leaf whose place has been taken since comes back outside the sample. */
export const takeOutOfBin = (deletedAt: number): Promise<void> =>
  write((transaction) => reviveWithin(transaction, deletedAt));

/** Undoes the deletions that a restore overruled, also where that restore was cut short. */
export async function undoOverruled(): Promise<void> {
  const pending = await read(async (transaction) => {
    const marks = (await getFact(transaction, 'overruled')) ?? [];
    const found = await Promise.all(
      marks.map((mark) => deletionsIn(transaction, TAG.deletion(mark))),
    );
    return found.flat().map(({ deletedAt }) => deletedAt);
  });
  for (const mark of pending) await takeOutOfBin(mark);
}

/** Removes for good what has waited its 30 days by `time`, and remembers that it did. */
export async function emptyBin(time = Date.now()): Promise<void> {
  const isDue = ({ keptUntil }: Deletion): boolean => keptUntil <= time;
  if (!(await read(deletionsIn)).some(isDue)) return;
  // Deleting alone comes first, since a full phone can do that.
  const purged = await commit(async (transaction) => {
    const due = (await deletionsIn(transaction)).filter(isDue);
    const entries = due.flatMap((deletion) =>
      KINDS.flatMap((kind) => deletion[kind].map((record) => ({ kind, record }))),
    );
    const BESIDE = {
      scans: ['photos', 'thumbnails', 'details'],
      inspections: ['tallies'],
    } as const;
    await Promise.all(
      entries.flatMap(({ kind, record }) =>
        [kind, ...(BESIDE[kind as keyof typeof BESIDE] ?? [])].map((store) =>
          transaction.objectStore(store).delete(record.id),
        ),
      ),
    );
    return entries;
  });
  announce();
  await usingReserve(() =>
    commit((transaction) =>
      Promise.all(
        purged.map(({ kind, record: { id, deletedAt, edits } }) =>
          transaction.objectStore('purged').put({ deletedAt, edits }, [kind, id]),
        ),
      ),
    ),
  );
}
