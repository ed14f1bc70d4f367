import type { IDBPObjectStore } from 'idb';
import type { Kind, Reading, RecordTypes, Row, Writing } from './database.ts';
import { tagsOf } from './tags.ts';

// idb cannot type a store that is picked by a type parameter, so the casts are kept here.
type AnyStore = IDBPObjectStore<unknown, string[], string, 'readwrite'>;
const storeOf = (transaction: Reading, kind: Kind): AnyStore =>
  transaction.objectStore(kind) as unknown as AnyStore;

export async function getRecord<K extends Kind>(
  transaction: Reading,
  kind: K,
  id: string,
): Promise<RecordTypes[K] | undefined> {
  const row: Row<RecordTypes[K]> | undefined = await storeOf(transaction, kind).get(id);
  return row?.record;
}

/** Oldest first. With no tag, every record, binned or not. */
export async function getRecords<K extends Kind>(
  transaction: Reading,
  kind: K,
  tag?: string,
): Promise<RecordTypes[K][]> {
  const store = storeOf(transaction, kind);
  const rows: Row<RecordTypes[K]>[] = await (tag
    ? store.index('tags').getAll(tag)
    : store.getAll());
  return rows.map(({ record }) => record);
}

export const getIds = async (transaction: Reading, kind: Kind, tag: string): Promise<string[]> =>
  (await storeOf(transaction, kind).index('tags').getAllKeys(tag)) as string[];

/** The one way in, so that tags and cached tallies always follow the records. */
export async function putRecord<K extends Kind>(
  transaction: Writing,
  kind: K,
  record: RecordTypes[K],
  before: RecordTypes[K] | undefined,
  changedAt = Date.now(),
): Promise<void> {
  const stale = [record, before].flatMap((each) =>
    each && 'inspectionId' in each && each.inspectionId ? [each.inspectionId] : [],
  );
  await Promise.all([
    storeOf(transaction, kind).put({ record, tags: tagsOf(record), changedAt }),
    ...[...new Set(stale)].map((id) => transaction.objectStore('tallies').delete(id)),
  ]);
}
