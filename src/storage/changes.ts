import type { Attachments, Details, Inspection, Scan } from '../domain/records.ts';
import { type Changes, edited, isSame } from '../domain/tracking.ts';
import { type Change, noteAmendments } from './amendments.ts';
import { type Kind, type RecordTypes, type Writing, write } from './database.ts';
import { noteDepartures } from './departures.ts';
import { getEach, getRecord, putRecord } from './rows.ts';
import { thisPhone } from './this-phone.ts';

/** The way in for all that the user does here, so that no screen can forget an amendment. */
export async function putChanged<K extends Kind>(
  transaction: Writing,
  kind: K,
  changes: Change<RecordTypes[K]>[],
): Promise<void> {
  const real = changes.filter(({ before, after }) => !isSame(before, after));
  await Promise.all(real.map(({ before, after }) => putRecord(transaction, kind, after, before)));
  if (kind === 'inspections' || kind === 'scans') {
    await noteAmendments(transaction, real as Change<Inspection | Scan>[]);
  }
  if (kind === 'scans') await noteDepartures(transaction, real as Change<Scan>[]);
}

/** New records. A scan is stamped with this phone's id. */
export const addWithin = <K extends Kind>(
  transaction: Writing,
  kind: K,
  records: RecordTypes[K][],
): Promise<void> =>
  putChanged(
    transaction,
    kind,
    records.map((record) => ({
      before: undefined,
      after: kind === 'scans' ? { ...record, phone: thisPhone.get().id } : record,
    })),
  );

export const add = <K extends Kind>(kind: K, records: RecordTypes[K][]): Promise<void> =>
  write((transaction) => addWithin(transaction, kind, records));

export async function editWithin<K extends Kind>(
  transaction: Writing,
  kind: K,
  ids: string[],
  change: (record: RecordTypes[K]) => Changes<RecordTypes[K]>,
): Promise<void> {
  const changes = (await getEach(transaction, kind, ids)).map((before) => ({
    before,
    after: edited(before, change(before), Date.now()),
  }));
  await putChanged(transaction, kind, changes);
}

/** `change` sees the stored record, not a screen's copy, so that two tabs lose nothing. */
export const edit = <K extends Kind>(
  kind: K,
  ids: string[],
  change: (record: RecordTypes[K]) => Changes<RecordTypes[K]>,
): Promise<void> => write((transaction) => editWithin(transaction, kind, ids, change));

export async function putPictures(transaction: Writing, id: string, attached: Attachments) {
  if (attached.photo) await transaction.objectStore('photos').put(attached.photo, id);
  if (attached.thumbnail) await transaction.objectStore('thumbnails').put(attached.thumbnail, id);
  if (attached.details) await transaction.objectStore('details').put(attached.details, id);
}

/** Adds or replaces what is stored beside a scan, which the next backup then holds again. */
export async function attachWithin(transaction: Writing, id: string, attached: Attachments) {
  const scan = await getRecord(transaction, 'scans', id);
  if (!scan) return;
  await putRecord(transaction, 'scans', scan, scan);
  await putPictures(transaction, id, attached);
}

export const putDetails = (id: string, details: Details): Promise<void> =>
  write((transaction) => attachWithin(transaction, id, { details }));
