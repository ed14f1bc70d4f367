import type { Block, Inspection, Pictures, Records, Scan, ScanInPlace } from '../domain/records.ts';
import type { Visit } from '../domain/summary.ts';
import { type Tally, tallyOf } from '../domain/tally.ts';
import { isLive, timePrefix } from '../domain/tracking.ts';
import { type Kind, type Reading, type RecordTypes, read, writeQuietly } from './database.ts';
import { getIds, getRecord, getRecords } from './rows.ts';
import { type ReviewState, TAG } from './tags.ts';

export interface Filter {
  /** A block's id, or `unfiled`. */
  block?: string | undefined;
  inspection?: string | undefined;
  disease?: string | undefined;
  review?: ReviewState | undefined;
  /** Calendar days, both included. */
  from?: string | undefined;
  to?: string | undefined;
  text?: string | undefined;
}

/** Null where it is missing or in the bin. */
export async function readLive<K extends Kind>(
  kind: K,
  id: string,
): Promise<RecordTypes[K] | null> {
  const record = await read((transaction) => getRecord(transaction, kind, id));
  return record && isLive(record) ? record : null;
}

export const readAll = <K extends Kind>(kind: K, tag = TAG.live): Promise<RecordTypes[K][]> =>
  read((transaction) => getRecords(transaction, kind, tag));

export const readPicture = (
  store: 'photos' | 'thumbnails',
  id: string,
): Promise<ArrayBuffer | undefined> =>
  read((transaction) => transaction.objectStore(store).get(id));

export const readPictures = async (id: string): Promise<Pictures> => ({
  photo: await readPicture('photos', id),
  thumbnail: await readPicture('thumbnails', id),
});

const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

async function idsInBlock(transaction: Reading, block: string): Promise<string[]> {
  if (block === TAG.unfiled) return getIds(transaction, 'scans', TAG.unfiled);
  const inspections = await getIds(transaction, 'inspections', TAG.block(block));
  const ids = inspections.map((id) => getIds(transaction, 'scans', TAG.inspection(id)));
  return (await Promise.all(ids)).flat();
}

async function idsWithText(transaction: Reading, text: string): Promise<string[]> {
  const wanted = folded(text);
  const noted = await getRecords(transaction, 'scans', TAG.noted);
  return noted.filter(({ note }) => folded(note).includes(wanted)).map(({ id }) => id);
}

/** Newest first. It reads index keys alone, which is what keeps a long history quick. */
async function matchingIds(transaction: Reading, filter: Filter, base: string): Promise<string[]> {
  const { block, inspection, disease, review, from, to, text } = filter;
  const tags = [
    inspection ? TAG.inspection(inspection) : base,
    disease && TAG.disease(disease),
    review && TAG.review(review),
  ];
  const [all = [], ...narrowing] = await Promise.all([
    ...tags.flatMap((tag) => (tag ? [getIds(transaction, 'scans', tag)] : [])),
    ...(block ? [idsInBlock(transaction, block)] : []),
    ...(text?.trim() ? [idsWithText(transaction, text.trim())] : []),
  ]);
  const sets = narrowing.map((ids) => new Set(ids));
  const prefixAt = (time: string): string => timePrefix(Math.max(0, new Date(time).getTime() || 0));
  const first = from ? prefixAt(`${from}T00:00`) : '';
  const afterLast = to ? prefixAt(`${to}T24:00`) : '~';
  return all
    .filter((id) => id >= first && id < afterLast && sets.every((set) => set.has(id)))
    .reverse();
}

export const findScans = (filter: Filter): Promise<string[]> =>
  read((transaction) => matchingIds(transaction, filter, TAG.listed));

/** Those that some scan has, whichever model named them. */
export const readFoundDiseases = (): Promise<string[]> =>
  read(async (transaction) => {
    const prefix = TAG.disease('');
    const tags = transaction.objectStore('scans').index('tags');
    const found: string[] = [];
    for await (const { key } of tags.iterate(
      IDBKeyRange.bound(prefix, `${prefix}\uffff`),
      'nextunique',
    )) {
      found.push(key.slice(prefix.length));
    }
    return found;
  });

export const readPlacedScans = (block: string): Promise<Scan[]> =>
  read(async (transaction) =>
    scansById(transaction, await matchingIds(transaction, { block }, TAG.placed)),
  );

async function scansById(transaction: Reading, ids: string[]): Promise<Scan[]> {
  const scans = await Promise.all(ids.map((id) => getRecord(transaction, 'scans', id)));
  return scans.filter((scan) => scan !== undefined);
}

export type Scope = Filter | { scan: string };

/** For an export: the scans in scope, clean taps too, oldest first, and what holds them. */
export const readScope = (scope: Scope): Promise<Records> =>
  read(async (transaction) => {
    const ids = 'scan' in scope ? [scope.scan] : await matchingIds(transaction, scope, TAG.live);
    const scans = await scansById(transaction, ids.reverse());
    const holding = new Set(scans.map(({ inspectionId }) => inspectionId));
    const inspections = (await getRecords(transaction, 'inspections')).filter(({ id }) =>
      holding.has(id),
    );
    const blocks = (await getRecords(transaction, 'blocks')).filter(({ id }) =>
      inspections.some(({ blockId }) => blockId === id),
    );
    return { blocks, inspections, scans };
  });

async function countScans(transaction: Reading, { id }: Inspection): Promise<Tally> {
  return tallyOf(await getRecords(transaction, 'scans', TAG.inspection(id)));
}

export async function readVisits(inspections: Inspection[]): Promise<Visit[]> {
  const cached = await read((transaction) =>
    Promise.all(inspections.map(({ id }) => transaction.objectStore('tallies').get(id))),
  );
  const visits = (count: (inspection: Inspection) => Promise<Tally>): Promise<Visit[]> =>
    Promise.all(
      inspections.map(async (inspection, index) => ({
        inspection,
        tally: cached[index] ?? (await count(inspection)),
      })),
    );
  const withoutCaching = () => read((transaction) => visits((x) => countScans(transaction, x)));
  if (cached.every(Boolean)) return withoutCaching();
  // With storage full the cache cannot be written, and the figures must still show.
  return writeQuietly((transaction) =>
    visits(async (inspection) => {
      const tally = await countScans(transaction, inspection);
      await transaction.objectStore('tallies').put(tally, inspection.id);
      return tally;
    }),
  ).catch(withoutCaching);
}

export const readBlocks = (): Promise<Block[]> => readAll('blocks');

/** Newest first; of one block, or of all. */
export const readInspections = async (blockId?: string): Promise<Inspection[]> =>
  (await readAll('inspections', blockId ? TAG.block(blockId) : TAG.live)).reverse();

export const readScanInPlace = (id: string): Promise<ScanInPlace | null> =>
  read(async (transaction) => {
    const scan = await getRecord(transaction, 'scans', id);
    if (!scan || !isLive(scan)) return null;
    const inspection = await getRecord(transaction, 'inspections', scan.inspectionId ?? '');
    const block = await getRecord(transaction, 'blocks', inspection?.blockId ?? '');
    return { scan, inspection, block };
  });
