import { read } from './database.ts';
import { getEach, getIds } from './rows.ts';
import { getFact } from './schema.ts';
import { TAG } from './tags.ts';

export const haveExamplesChanged = async (since: number): Promise<boolean> =>
  ((await read((transaction) => getFact(transaction, 'taughtAt'))) ?? 0) > since;

/**
 * The scans to learn from, oldest first, and those changed since the commit `since`. It reads keys
 * alone.
 */
export const readExampleIds = (since: number | undefined) =>
  read(async (transaction) => {
    const byChange = transaction.objectStore('scans').index('changedAt');
    const [ids, changed, counter] = await Promise.all([
      getIds(transaction, 'scans', TAG.example),
      since === undefined ? [] : byChange.getAllKeys(IDBKeyRange.lowerBound(since, true)),
      getFact(transaction, 'counter'),
    ]);
    return { ids, changed: new Set(changed), counter };
  });

/** Each of the scans, and whether its details are here. */
export const readWithDetailed = (ids: string[]) =>
  read(async (transaction) => {
    const details = transaction.objectStore('details');
    const scans = await getEach(transaction, 'scans', ids);
    return Promise.all(
      scans.map(async (scan) => ({ scan, hasDetails: Boolean(await details.getKey(scan.id)) })),
    );
  });

/** Those whose features have yet to be worked out, and whose photo is still here. Newest first. */
export const readExamplesWithoutDetails = (): Promise<string[]> =>
  read(async (transaction) => {
    const [ids, detailed, photos] = await Promise.all([
      getIds(transaction, 'scans', TAG.example),
      transaction.objectStore('details').getAllKeys(),
      transaction.objectStore('photos').getAllKeys(),
    ]);
    const [isDone, isHere] = [new Set(detailed), new Set(photos)];
    return ids.filter((id) => !isDone.has(id) && isHere.has(id)).reverse();
  });
