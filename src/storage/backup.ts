import { LIMITS } from '../domain/limits.ts';
import { type Attachments, type Entry, KINDS, type Kind } from '../domain/records.ts';
import { chunks } from '../lib/chunks.ts';
import { sha256 } from '../lib/sha256.ts';
import { announce, commit, read } from './connection.ts';
import { usingReserve } from './reserve.ts';
import { getEach, getRows, recordOf } from './rows.ts';
import { getFact, putFact, type Reading } from './schema.ts';

const PAGE = 500;

const changedIds = (transaction: Reading, kind: Kind, since: number, most?: number) =>
  transaction
    .objectStore(kind)
    .index('changedAt')
    .getAllKeys(IDBKeyRange.lowerBound(since, true), most);

/** The records of any kind that are new or changed since the last backup that was read back. */
export const countNotBackedUp = (): Promise<number> =>
  read(async (transaction) => {
    const since = (await getFact(transaction, 'backedUp')) ?? -1;
    const ids = await Promise.all(
      KINDS.map((kind) => changedIds(transaction, kind, since, LIMITS.changesCounted)),
    );
    return Math.min(LIMITS.changesCounted, ids.flat().length);
  });

export const hasCheckedBackup = async (): Promise<boolean> =>
  (await read((transaction) => getFact(transaction, 'backedUp'))) !== undefined;

export const countRecords = async (transaction: Reading): Promise<number> =>
  (await Promise.all(KINDS.map((kind) => transaction.objectStore(kind).count()))).reduce(
    (a, b) => a + b,
  );

async function* everything(): AsyncGenerator<Entry> {
  for (const kind of KINDS) {
    for (let after: string | undefined = ''; after !== undefined;) {
      const from: string = after;
      const rows = await read((transaction) => getRows(transaction, kind, from, PAGE));
      for (const row of rows) yield { kind, record: recordOf(kind, row) } as Entry;
      after = rows.at(-1)?.record.id;
    }
  }
}

async function* named(idsByKind: string[][]): AsyncGenerator<Entry> {
  for (const [index, kind] of KINDS.entries()) {
    for (const ids of chunks(idsByKind[index]!, PAGE)) {
      const records = await read((transaction) => getEach(transaction, kind, ids));
      for (const record of records) yield { kind, record } as Entry;
    }
  }
}

export interface Span {
  database: string;
  since: number | null;
  through: number;
}

/** What a backup is to hold, the bin's records too. What changes meanwhile stays new work. */
export const readWork = (onlyNew: boolean) =>
  read(async (transaction) => {
    const span: Span = {
      database: (await getFact(transaction, 'id'))!,
      since: onlyNew ? ((await getFact(transaction, 'backedUp')) ?? null) : null,
      through: (await getFact(transaction, 'counter'))!,
    };
    const { since } = span;
    if (since === null)
      return { span, total: await countRecords(transaction), entries: everything() };
    const ids = await Promise.all(KINDS.map((kind) => changedIds(transaction, kind, since)));
    return { span, total: ids.flat().length, entries: named(ids) };
  });

export const readAttachments = (id: string): Promise<Attachments> =>
  read(async (transaction) => ({
    photo: await transaction.objectStore('photos').get(id),
    thumbnail: await transaction.objectStore('thumbnails').get(id),
    details: await transaction.objectStore('details').get(id),
  }));

export interface CheckedPart {
  part: number;
  isLast: boolean;
  backup?: (Span & { id: string }) | undefined;
}

export type CheckOutcome = 'whole' | 'parts-missing' | 'not-of-this-phone';

/** Notes that these files were read back whole. A backup counts once all of its parts are. */
export async function markChecked(parts: CheckedPart[]): Promise<CheckOutcome> {
  const outcome = await usingReserve(() =>
    commit(async (transaction): Promise<CheckOutcome> => {
      const database = await getFact(transaction, 'id');
      const ours = parts.filter(({ backup }) => backup && backup.database === database);
      if (ours.length === 0) return 'not-of-this-phone';
      const checked = (await getFact(transaction, 'partsChecked')) ?? {};
      for (const { backup, part, isLast } of ours) {
        const { numbers = [], last } = checked[backup!.id] ?? {};
        checked[backup!.id] = {
          numbers: [...new Set([...numbers, part])],
          last: isLast ? part : last,
        };
      }
      const backups = ours.map(({ backup }) => backup!);
      const whole = backups.filter(({ id }) => checked[id]!.numbers.length === checked[id]!.last);
      // New work began at a count that had been read back, so it leaves no gap.
      const before = (await getFact(transaction, 'backedUp')) ?? -1;
      const through = Math.max(before, ...whole.map((backup) => backup.through));
      for (const { id } of whole) delete checked[id];
      if (through > before) await putFact(transaction, 'backedUp', through);
      await putFact(transaction, 'partsChecked', checked);
      return whole.length === backups.length ? 'whole' : 'parts-missing';
    }),
  );
  announce();
  return outcome;
}

export const countPhotos = (): Promise<number> =>
  read((transaction) => transaction.objectStore('photos').count());

/**
 * Deletes the photo if its bytes are those with this hash, and resolves to their number. It writes
 * nothing, so a full phone can do it. The record, the small copy and the details stay.
 */
export async function freePhoto(id: string, hash: string): Promise<number> {
  const { photo, thumbnail } = await readAttachments(id);
  if (!photo || !thumbnail || (await sha256(photo)) !== hash) return 0;
  await commit((transaction) => transaction.objectStore('photos').delete(id));
  return photo.byteLength;
}
