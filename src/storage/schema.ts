import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import {
  type Details,
  KINDS,
  type Kind,
  type RecordTypes,
  type Tracked,
} from '../domain/records.ts';
import type { Tally } from '../domain/tally.ts';
import { randomName } from '../domain/tracking.ts';

/** Raise it only with a step in `layOut`, and a fixture of the version that it replaces. */
export const DATABASE_VERSION = 2;

export interface Row<T> {
  record: T;
  /** Of the record; absent in version 1. */
  version?: number;
  /** What queries can filter by; see `tags.ts`. */
  tags: string[];
  /** The counter of the commit that last changed it here. No clock moves it. */
  changedAt: number;
  /** When it entered this phone's bin, which may be long after another phone deleted it. */
  binnedAt?: number;
}

interface RecordStore<K extends Kind> {
  key: string;
  value: Row<RecordTypes[K]>;
  indexes: { tags: string; changedAt: number };
}

/** What is remembered of a record that has left the bin for good. */
export type Tombstone = Pick<Tracked, 'deletedAt' | 'edits'>;

export interface Facts {
  /** Tells this database's counter from any other's. */
  id: string;
  counter: number;
  /** The count at which an example last came, changed or went. */
  taughtAt: number;
  /** Every change up to this count has been read back from a backup. */
  backedUp: number;
  /** The parts read back so far of backups that have more. */
  partsChecked: Record<string, { numbers: number[]; last?: number | undefined }>;
  /** The marks of deletions that covered work which the deleter had not seen. */
  overruled: number[];
  /** How far the rewriting of older rows has come; absent when it is done. */
  upgraded: { after: string; done: number };
}

export interface Schema extends DBSchema {
  findings: RecordStore<'findings'>;
  protocols: RecordStore<'protocols'>;
  blocks: RecordStore<'blocks'>;
  inspections: RecordStore<'inspections'>;
  scans: RecordStore<'scans'>;
  /** These three by scan id. */
  photos: { key: string; value: ArrayBuffer };
  thumbnails: { key: string; value: ArrayBuffer };
  details: { key: string; value: Details };
  /** A cache, by inspection id. Writing a scan drops its inspection's entry. */
  tallies: { key: string; value: { version: number; tally: Tally } };
  purged: { key: [Kind, string]; value: Tombstone };
  facts: { key: keyof Facts; value: unknown };
}

export const STORES = [
  ...KINDS,
  'photos',
  'thumbnails',
  'details',
  'tallies',
  'purged',
  'facts',
] as const;
export type Reading = IDBPTransaction<Schema, typeof STORES, 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export const getFact = <K extends keyof Facts>(transaction: Reading, name: K) =>
  transaction.objectStore('facts').get(name) as Promise<Facts[K] | undefined>;

export const putFact = <K extends keyof Facts>(transaction: Writing, name: K, value: Facts[K]) =>
  transaction.objectStore('facts').put(value, name);

/** Makes the stores and no more, so that it is quick. `upgrade.ts` then rewrites older rows. */
export async function layOut(
  database: IDBPDatabase<Schema>,
  from: number,
  transaction: IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>,
): Promise<void> {
  for (const name of STORES.filter((store) => !database.objectStoreNames.contains(store))) {
    if (KINDS.includes(name as Kind)) {
      const store = database.createObjectStore(name as Kind, { keyPath: 'record.id' });
      store.createIndex('tags', 'tags', { multiEntry: true });
      store.createIndex('changedAt', 'changedAt');
    } else database.createObjectStore(name);
  }
  // Version 1 counted by the clock, and called a backup made on a click alone.
  const latest = await Promise.all(
    KINDS.map((kind) =>
      transaction.objectStore(kind).index('changedAt').openKeyCursor(null, 'prev'),
    ),
  );
  const facts = transaction.objectStore('facts');
  await Promise.all([
    facts.clear(),
    transaction.objectStore('tallies').clear(),
    facts.put(randomName(), 'id'),
    facts.put(Math.max(...latest.map((cursor) => cursor?.key ?? 0)), 'counter'),
    from > 0 && facts.put({ after: '', done: 0 }, 'upgraded'),
  ]);
}
