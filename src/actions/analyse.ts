import type { Size } from '../domain/geometry.ts';
import type { Attachments, Scan } from '../domain/records.ts';
import { type Analysed, reanalysed } from '../domain/scans.ts';
import { LONGEST_STILL_SIDE } from '../inference/examine.ts';
import { Observable } from '../lib/observable.ts';
import { takingTurns } from '../lib/turns.ts';
import { openPhoto, thumbnailOf } from '../photos/photo-file.ts';
import { type OpenShot, openShot } from '../photos/shot.ts';
import { attachWithin, editWithin } from '../storage/changes.ts';
import { read, write } from '../storage/database.ts';
import { readLive, readPictures } from '../storage/queries.ts';
import { getIds } from '../storage/rows.ts';
import { TAG } from '../storage/tags.ts';
import { withTeaching } from './lessons.ts';
import { detector } from './services.ts';

// Photos are analysed after they are stored, so nothing here can lose one.

export interface OpenImage {
  image: ImageBitmap;
  size: Size;
}

/** Those that could not be analysed. They are tried again when the detector next starts. */
export const givenUp = new Observable<ReadonlySet<string>>(new Set());

const inTurn = takingTurns();

/** A detector that is only starting is worth the wait; one that is downloading may not be. */
export const isDetectorNear = (status = detector.status.get()): boolean =>
  status.state === 'ready' || status.state === 'starting';

const examine = async ({ image, size }: OpenImage): Promise<Analysed | undefined> =>
  detector.status.get().state === 'ready' ? withTeaching(detector.analyse(image, size)) : undefined;

const keep = (id: string, analysed: Analysed | undefined, attached: Attachments, size?: Size) =>
  write(async (transaction) => {
    await editWithin(transaction, 'scans', [id], (stored) => ({
      ...(analysed && reanalysed(stored, analysed)),
      ...(size && { photo: { ...stored.photo!, ...size, type: 'image/jpeg' as const } }),
    }));
    await attachWithin(transaction, id, { ...attached, details: analysed?.details });
  });

/** A shot is stored as the camera gave it. Here it gets its thumbnail, and is made small. */
async function develop(id: string, shot: OpenShot): Promise<void> {
  try {
    const [analysed, thumbnail, photo] = await Promise.all([
      examine(shot),
      thumbnailOf(shot.image),
      shot.compact,
    ]);
    await keep(id, analysed, { thumbnail, photo }, photo && shot.size);
  } finally {
    shot.image.close();
  }
}

/** Boxes that the scout has drawn meanwhile are in the pixels of the photo as it is. */
const mayShrink = (scan: Scan): boolean => !scan.analysis && !scan.review?.boxes.length;

async function analyseStored(id: string, open?: OpenImage): Promise<void> {
  const [scan, { photo, thumbnail }] = await Promise.all([readLive('scans', id), readPictures(id)]);
  if (!scan || scan.analysis) return;
  if (!photo) return giveUp(id);
  if (!thumbnail && mayShrink(scan))
    return develop(id, await openShot(new Blob([photo], { type: scan.photo!.type })));
  if (detector.status.get().state !== 'ready') return;
  const opened = open ?? (await openPhoto(new Blob([photo]), LONGEST_STILL_SIDE));
  try {
    await keep(id, await examine(opened), {
      thumbnail: thumbnail ?? (await thumbnailOf(opened.image)),
    });
  } finally {
    if (!open) opened.image.close();
  }
}

const giveUp = (id: string): void => givenUp.set(new Set([...givenUp.get(), id]));

const inTurnFor = (id: string, work: () => Promise<void>): Promise<void> =>
  inTurn(work).catch((error: unknown) => {
    giveUp(id);
    throw error;
  });

/** Without a detector it waits for `analyseWhatWaits`. `open` saves decoding the photo again. */
export const analyse = (id: string, open?: OpenImage): Promise<void> =>
  inTurnFor(id, () => analyseStored(id, open));

/** As `analyse`, but `shot` is decoded during its `storing`, whose failure is the caller's to tell. */
export const analyseShot = (id: string, shot: Blob | Promise<Blob>, storing: Promise<unknown>) =>
  inTurnFor(id, async () => {
    const [opened] = await Promise.allSettled([Promise.resolve(shot).then(openShot), storing]);
    if (opened.status === 'fulfilled') {
      const scan = await readLive('scans', id);
      if (scan && mayShrink(scan)) return develop(id, opened.value);
      opened.value.image.close();
    }
    await analyseStored(id);
  });

/** One at a time and newest first, so a new photo waits for one of them at most. */
async function analyseAll(): Promise<void> {
  givenUp.set(new Set());
  const waiting = await read((transaction) => getIds(transaction, 'scans', TAG.unanalysed));
  const failures: unknown[] = [];
  for (const id of waiting.reverse()) await analyse(id).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

/** From now on, whenever the detector becomes ready. */
export function analyseWhatWaits(): void {
  const check = (): void => void (detector.status.get().state === 'ready' && analyseAll());
  detector.status.subscribe(check);
  check();
}
