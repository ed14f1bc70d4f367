import type { Attachments, Entry, Kind, RecordTypes } from '../domain/records.ts';
import { hasUnseenWork, isLive, isSame, merged } from '../domain/tracking.ts';
import { putPictures } from './changes.ts';
import { commit } from './connection.ts';
import { getRecord, isTaken, putRecord } from './rows.ts';
import { getFact, putFact, type Reading } from './schema.ts';
import { finishUpgrade } from './upgrade.ts';

type AnyRecord = RecordTypes[Kind];

/** What comes of one record of an archive meeting what this phone has. */
export interface Meeting {
  ours: AnyRecord | undefined;
  result: AnyRecord;
  wasPurged: boolean;
  /** The result is deleted, and the other copy has work that the deleter had not seen. */
  isContested: boolean;
}

const asNew = (result: AnyRecord): Meeting => ({
  ours: undefined,
  result,
  wasPurged: false,
  isContested: false,
});

async function meet(transaction: Reading, { kind, record: theirs }: Entry): Promise<Meeting> {
  const ours = await getRecord(transaction, kind, theirs.id);
  const tombstone = ours
    ? undefined
    : await transaction.objectStore('purged').get([kind, theirs.id]);
  const here = ours ?? tombstone;
  if (!here) return asNew(theirs);
  // Of a purged record only its deletion is left to merge.
  const result = merged<AnyRecord>(
    ours ?? {
      ...theirs,
      deletedAt: here.deletedAt,
      edits: { ...theirs.edits, deletedAt: here.edits.deletedAt ?? [] },
    },
    theirs,
  );
  const [living, deleted] = isLive(theirs) ? [theirs, here] : [ours, theirs];
  const isContested =
    !isLive(result) && !!living && isLive(living) && hasUnseenWork(living, deleted);
  return { ours, result, wasPurged: !ours, isContested };
}

/** On a new phone one look at a batch's range of ids spares two requests for each record. */
export async function meetAll(transaction: Reading, entries: Entry[]): Promise<Meeting[]> {
  const ids = entries.map(({ record }) => record.id).sort();
  for (const kind of new Set(entries.map((entry) => entry.kind))) {
    if (await isTaken(transaction, kind, ids[0]!, ids.at(-1)))
      return Promise.all(entries.map((entry) => meet(transaction, entry)));
  }
  return entries.map(({ record }) => asNew(record));
}

/** The attachments that this phone lacks, such as a freed photo. */
async function lacking(transaction: Reading, id: string, offered: Attachments) {
  const lacks = async (store: 'photos' | 'thumbnails' | 'details'): Promise<boolean> =>
    (await transaction.objectStore(store).getKey(id)) === undefined;
  return {
    photo: offered.photo && (await lacks('photos')) ? offered.photo : undefined,
    thumbnail: offered.thumbnail && (await lacks('thumbnails')) ? offered.thumbnail : undefined,
    details: offered.details && (await lacks('details')) ? offered.details : undefined,
  };
}

/** From now on these deletions are undone wherever they turn up: see `undoOverruled`. */
export const overrule = (marks: number[]): Promise<unknown> =>
  commit(async (transaction) => {
    const earlier = (await getFact(transaction, 'overruled')) ?? [];
    await putFact(transaction, 'overruled', [...new Set([...earlier, ...marks])]);
  });

export type Incoming = Entry & { attachments?: Attachments };

/**
 * Each scan is committed with its pictures, so stopping between calls leaves no half of one.
 * Screens are not told, since each would count a season again.
 */
export async function mergeIn(batch: Incoming[]): Promise<void> {
  await finishUpgrade();
  await commit(async (transaction) => {
    const overruled = new Set(await getFact(transaction, 'overruled'));
    const meetings = await meetAll(transaction, batch);
    async function mergeOne(entry: Incoming, index: number): Promise<void> {
      const { kind, attachments } = entry;
      const { ours, result, wasPurged } = meetings[index]!;
      if (wasPurged) {
        if (!isLive(result) && !overruled.has(result.deletedAt!)) return;
        await transaction.objectStore('purged').delete([kind, result.id]);
      }
      const isResized =
        ours && 'photo' in result && !isSame(result.photo, (ours as typeof result).photo);
      // The other phone's record may describe a smaller copy of the photo than the one held here.
      const fits =
        'photo' in entry.record && 'photo' in result && isSame(result.photo, entry.record.photo);
      const offered = fits ? attachments : { thumbnail: attachments?.thumbnail };
      const wanted =
        (ours && !isResized ? await lacking(transaction, result.id, offered ?? {}) : offered) ?? {};
      const gains = Object.values(wanted).some(Boolean);
      if (gains || !isSame(result, ours)) await putRecord(transaction, kind, result, ours);
      if (gains) await putPictures(transaction, result.id, wanted);
    }
    await Promise.all(batch.map(mergeOne));
  });
}

export const markAllBackedUp = (): Promise<unknown> =>
  commit(async (transaction) =>
    putFact(transaction, 'backedUp', (await getFact(transaction, 'counter'))!),
  );
