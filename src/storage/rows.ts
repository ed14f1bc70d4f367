import type { IDBPObjectStore } from 'idb';
import { RECORDS_VERSION, upToDate } from '../domain/migrations.ts';
import type { Kind, RecordTypes } from '../domain/records.ts';
import { isLive, isSame } from '../domain/tracking.ts';
import { getFact, putFact, type Reading, type Row, type Writing } from './schema.ts';
import { isExample, tagsOf } from './tags.ts';

// idb cannot type a store that is picked by a type parameter, so the casts are kept here.
type AnyStore = IDBPObjectStore<unknown, string[], string, 'readwrite'>;
const storeOf = (transaction: Reading, kind: Kind): AnyStore =>
  transaction.objectStore(kind) as unknown as AnyStore;

export const recordOf = <K extends Kind>(kind: K, row: Row<unknown>): RecordTypes[K] =>
  upToDate(kind, row.record, row.version ?? 1);

export async function getRecord<K extends Kind>(
  transaction: Reading,
  kind: K,
  id: string,
): Promise<RecordTypes[K] | undefined> {
  const row: Row<unknown> | undefined = await storeOf(transaction, kind).get(id);
  return row && recordOf(kind, row);
}

/** Those of `ids` that are there, binned or not. */
export const getEach = async <K extends Kind>(
  transaction: Reading,
  kind: K,
  ids: string[],
): Promise<RecordTypes[K][]> =>
  (await Promise.all(ids.map((id) => getRecord(transaction, kind, id)))).filter(
    (record) => record !== undefined,
  );

export const getTaggedRows = (
  transaction: Reading,
  kind: Kind,
  tag: string | IDBKeyRange,
): Promise<Row<unknown>[]> => storeOf(transaction, kind).index('tags').getAll(tag);

/** Oldest first. With no tag, every record, binned or not. */
export async function getRecords<K extends Kind>(
  transaction: Reading,
  kind: K,
  tag?: string | IDBKeyRange,
): Promise<RecordTypes[K][]> {
  const rows: Row<unknown>[] = await (tag
    ? getTaggedRows(transaction, kind, tag)
    : storeOf(transaction, kind).getAll());
  return rows.map((row) => recordOf(kind, row));
}

/** A page of rows as they are stored, by id. */
export const getRows = (
  transaction: Reading,
  kind: Kind,
  after: string,
  count: number,
): Promise<Row<{ id: string }>[]> =>
  storeOf(transaction, kind).getAll(IDBKeyRange.lowerBound(after, true), count);

export const getIds = async (transaction: Reading, kind: Kind, tag: string): Promise<string[]> =>
  (await storeOf(transaction, kind).index('tags').getAllKeys(tag)) as string[];

/** Whether a record with this id, or any up to `last`, is here, in the bin or was purged. */
export const isTaken = async (
  transaction: Reading,
  kind: Kind,
  id: string,
  last = id,
): Promise<boolean> =>
  Boolean(
    (await storeOf(transaction, kind).getKey(IDBKeyRange.bound(id, last))) ??
      (await transaction.objectStore('purged').getKey(IDBKeyRange.bound([kind, id], [kind, last]))),
  );

const counts = new WeakMap<Writing, Promise<number>>();

/** The transaction's place among all commits. */
function countOf(transaction: Writing): Promise<number> {
  const count =
    counts.get(transaction) ??
    getFact(transaction, 'counter').then(async (last) => {
      await putFact(transaction, 'counter', last! + 1);
      return last! + 1;
    });
  counts.set(transaction, count);
  return count;
}

const rowOf = (record: RecordTypes[Kind]) => ({
  record,
  version: RECORDS_VERSION,
  tags: tagsOf(record),
});

/** Brings a row up to date, which is no change to its record. */
export const rewriteRow = (transaction: Writing, kind: Kind, row: Row<unknown>): Promise<unknown> =>
  storeOf(transaction, kind).put({ ...row, ...rowOf(recordOf(kind, row)) });

function staleTallies(record: RecordTypes[Kind], before: RecordTypes[Kind] | undefined): string[] {
  if (before && 'protocol' in record && 'protocol' in before) {
    return isSame(record.protocol, before.protocol) ? [] : [record.id];
  }
  return [record, before].flatMap((each) =>
    each && 'inspectionId' in each && each.inspectionId ? [each.inspectionId] : [],
  );
}

const dropped = new WeakMap<Writing, Set<string>>();

/** The one way in, so that tags, the counters and cached tallies always follow the records. */
export async function putRecord<K extends Kind>(
  transaction: Writing,
  kind: K,
  record: RecordTypes[K],
  before: RecordTypes[K] | undefined,
): Promise<void> {
  const row: Row<unknown> = { ...rowOf(record), changedAt: await countOf(transaction) };
  if (!isLive(record)) row.binnedAt = Date.now();
  const already = dropped.get(transaction) ?? new Set();
  dropped.set(transaction, already);
  const stale = staleTallies(record, before).filter((id) => !already.has(id) && already.add(id));
  const teaches = [record, before].some((each) => each && 'takenAt' in each && isExample(each));
  await Promise.all([
    storeOf(transaction, kind).put(row),
    teaches && putFact(transaction, 'taughtAt', row.changedAt),
    ...stale.map((id) => transaction.objectStore('tallies').delete(id)),
  ]);
}
