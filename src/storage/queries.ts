import { dayOf } from '../domain/calendar.ts';
import { nameKey, searchKey } from '../domain/names.ts';
import type { Block, Details, Inspection, Pictures, Scan, ScanInPlace } from '../domain/records.ts';
import { sum } from '../domain/statistics.ts';
import { isLive, timePrefix } from '../domain/tracking.ts';
import { type Kind, type Reading, type RecordTypes, read } from './database.ts';
import { getEach, getIds, getRecord, getRecords } from './rows.ts';
import { type ReviewState, TAG } from './tags.ts';

export interface Filter {
  orchard?: string | undefined;
  /** A visit's observer. */
  scout?: string | undefined;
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

export const readDetails = (id: string): Promise<Details | undefined> =>
  read((transaction) => transaction.objectStore('details').get(id));

/** The live visits that a filter names, or undefined where it names none. */
export async function visitsIn(
  transaction: Reading,
  filter: Filter,
): Promise<Inspection[] | undefined> {
  const { orchard, block, scout, inspection } = filter;
  if (block === TAG.unfiled) return [];
  if (orchard === undefined && !block && !scout && !inspection) return undefined;
  const blocks = orchard === undefined ? [] : await getRecords(transaction, 'blocks', TAG.live);
  const inOrchard = new Set(
    blocks.filter((x) => nameKey(x.orchard) === nameKey(orchard!)).map(({ id }) => id),
  );
  const visits = inspection
    ? await getEach(transaction, 'inspections', [inspection])
    : await getRecords(transaction, 'inspections', block ? TAG.block(block) : TAG.live);
  return visits.filter(
    (visit) =>
      isLive(visit) &&
      (orchard === undefined || inOrchard.has(visit.blockId)) &&
      (!block || visit.blockId === block) &&
      (!scout || visit.observer === scout),
  );
}

/** The live visits that a filter reaches, and that began on its days. */
export async function readVisitsOnDays(filter: Filter): Promise<Inspection[]> {
  const [from, to] = [filter.from || '', filter.to || '~'];
  const named = await read((transaction) => visitsIn(transaction, filter));
  return (named ?? (await readAll('inspections'))).filter(
    ({ startedAt }) => dayOf(startedAt) >= from && dayOf(startedAt) <= to,
  );
}

async function idsInPlace(transaction: Reading, filter: Filter): Promise<string[] | undefined> {
  if (filter.block === TAG.unfiled) return getIds(transaction, 'scans', TAG.unfiled);
  const visits = await visitsIn(transaction, filter);
  const ids = visits?.map(({ id }) => getIds(transaction, 'scans', TAG.inspection(id)));
  return ids && (await Promise.all(ids)).flat();
}

async function idsWithText(transaction: Reading, text: string): Promise<string[]> {
  const wanted = searchKey(text);
  const noted = await getRecords(transaction, 'scans', TAG.noted);
  return noted
    .filter(({ note, photo }) => searchKey(`${note}\n${photo?.name ?? ''}`).includes(wanted))
    .map(({ id }) => id);
}

/** Newest first. It reads index keys alone, which is what keeps a long history quick. */
export async function matchingIds(
  transaction: Reading,
  filter: Filter,
  base: string,
): Promise<string[]> {
  const { inspection, disease, review, from, to, text } = filter;
  const inPlace = await idsInPlace(transaction, filter);
  const tags = [
    // One visit's list has its clean taps too.
    !(inPlace && (inspection || base === TAG.live)) && base,
    disease && TAG.disease(disease),
    review && TAG.review(review),
  ];
  const [all = [], ...narrowing] = await Promise.all([
    ...tags.flatMap((tag) => (tag ? [getIds(transaction, 'scans', tag)] : [])),
    ...(inPlace ? [inPlace.sort()] : []),
    ...(text?.trim() ? [idsWithText(transaction, text.trim())] : []),
  ]);
  const sets = narrowing.map((ids) => new Set(ids));
  const redated = await getRecords(transaction, 'scans', TAG.redated);
  const times = new Map(redated.map(({ id, takenAt }) => [id, timePrefix(takenAt) + id]));
  const timeOf = (id: string): string => times.get(id) ?? id;
  const prefixAt = (time: string): string => timePrefix(Math.max(0, new Date(time).getTime() || 0));
  const first = from ? prefixAt(`${from}T00:00`) : '';
  const afterLast = to ? prefixAt(`${to}T24:00`) : '~';
  const ids = all.filter(
    (id) => timeOf(id) >= first && timeOf(id) < afterLast && sets.every((set) => set.has(id)),
  );
  return times.size > 0 ? ids.sort((a, b) => (timeOf(a) < timeOf(b) ? 1 : -1)) : ids.reverse();
}

export const findScans = (filter: Filter): Promise<string[]> =>
  read((transaction) => matchingIds(transaction, filter, TAG.listed));

/** How many leaves those listed scans stand for. */
export const countLeaves = (ids: string[]): Promise<number> =>
  read(async (transaction) => {
    const wanted = new Set(ids);
    const several = await getRecords(transaction, 'scans', TAG.several);
    return ids.length + sum(several.map(({ id, count }) => (wanted.has(id) ? count - 1 : 0)));
  });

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
    (
      await getEach(transaction, 'scans', await matchingIds(transaction, { block }, TAG.live))
    ).filter(({ position }) => position),
  );

export type Scope = Filter | { scans: string[] };

/** Oldest first, clean taps too. */
export const readIdsInScope = async (scope: Scope): Promise<string[]> =>
  'scans' in scope
    ? scope.scans
    : (await read((transaction) => matchingIds(transaction, scope, TAG.live))).reverse();

export { readVisits } from './tallies.ts';

export const readBlocks = (): Promise<Block[]> => readAll('blocks');

/** Newest first; of one block, or of all. */
export const readInspections = async (blockId?: string): Promise<Inspection[]> =>
  (await readAll('inspections', blockId ? TAG.block(blockId) : TAG.live))
    .reverse()
    .sort((a, b) => b.startedAt - a.startedAt);

export const readScanInPlace = (id: string): Promise<ScanInPlace | null> =>
  read(async (transaction) => {
    const scan = await getRecord(transaction, 'scans', id);
    if (!scan || !isLive(scan)) return null;
    const inspection = await getRecord(transaction, 'inspections', scan.inspectionId ?? '');
    const block = await getRecord(transaction, 'blocks', inspection?.blockId ?? '');
    return { scan, inspection, block };
  });
