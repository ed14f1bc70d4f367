import { protocolsKeptIn } from '../domain/migrations.ts';
import type { Entry, Inspection } from '../domain/records.ts';
import type { Archive } from '../files/archive-reader.ts';
import { type Progress, partOf, reach } from '../files/job.ts';
import { chunks } from '../lib/chunks.ts';
import { countRecords } from '../storage/backup.ts';
import { undoOverruled } from '../storage/bin.ts';
import { announce, read } from '../storage/connection.ts';
import { readDeparted } from '../storage/departures.ts';
import { type Incoming, markAllBackedUp, mergeIn, overrule } from '../storage/merging.ts';
import { readInspections, readVisits } from '../storage/queries.ts';
import { type Plan, planRestore } from '../storage/restore-plan.ts';
import { openArchives } from './backup.ts';

/** A commit costs a wait for the disk, so records go in batches. Larger ones would cost memory. */
const BATCH = { records: 300, bytes: 3e6, visits: 10 };

export interface Preview extends Plan {
  archives: Archive[];
  /** Full photos of leaves that are here without theirs. */
  photosBack: number;
  /** The files are sound, and are not all of a phone's records. */
  gap: 'parts' | 'earlier' | undefined;
}

const visitsIn = ({ holders }: Archive): Inspection[] =>
  holders.flatMap((entry) => (entry.kind === 'inspections' ? entry.record : []));

function holdersIn(archive: Archive): Entry[] {
  const { holders, version } = archive;
  if (version > 1) return holders;
  const inspections = visitsIn(archive);
  return [
    ...protocolsKeptIn({ inspections }).map((record): Entry => ({ kind: 'protocols', record })),
    ...holders,
  ];
}

function gapIn(archives: Archive[]): Preview['gap'] {
  const isWhole = ({ backup }: Archive): boolean => {
    const parts = archives.filter((other) => other.backup?.id === backup?.id);
    return parts.some(
      ({ part, isLast }) => isLast && part <= new Set(parts.map((x) => x.part)).size,
    );
  };
  if (!archives.every(isWhole)) return 'parts';
  return archives.every(({ backup }) => backup?.since != null) ? 'earlier' : undefined;
}

const countPhotosBack = (archives: Archive[]): Promise<number> =>
  read(async (transaction) => {
    const held = new Set(await transaction.objectStore('photos').getAllKeys());
    const shown = new Set(await transaction.objectStore('thumbnails').getAllKeys());
    const offered = new Set(archives.flatMap(({ photos }) => photos.map(({ id }) => id)));
    return [...offered].filter((id) => shown.has(id) && !held.has(id)).length;
  });

function stepper(archives: Archive[], progress: Progress): (scans: number) => void {
  const total = archives.reduce((sum, { scanCount }) => sum + scanCount, 1);
  let done = 0;
  return (scans) => {
    done += scans;
    reach(progress, done / total);
  };
}

/** Checks the files and says what restoring them would do. It changes nothing. */
export async function previewRestore(files: File[], progress: Progress): Promise<Preview> {
  const archives = await openArchives(files, partOf(progress, 0, 0.6));
  // Newest first, so that of overlapping backups the preview counts the one that will stand.
  archives.sort((a, b) => (b.backup?.through ?? 0) - (a.backup?.through ?? 0) || a.part - b.part);
  const step = stepper(archives, partOf(progress, 0.6, 1));
  async function* pages(): AsyncGenerator<Entry[]> {
    for (const archive of archives) {
      yield* chunks(holdersIn(archive), BATCH.records);
      for await (const scans of archive.scans()) {
        step(scans.length);
        yield scans.map((record) => ({ kind: 'scans', record }));
      }
    }
    yield await readDeparted(archives.flatMap(visitsIn));
  }
  const plan = await planRestore(pages());
  return { ...plan, archives, photosBack: await countPhotosBack(archives), gap: gapIn(archives) };
}

async function mergeArchive(archive: Archive, step: (scans: number) => void): Promise<void> {
  for (const holders of chunks(holdersIn(archive), BATCH.records)) await mergeIn(holders);
  let [batch, bytes]: [Incoming[], number] = [[], 0];
  for await (const { scan, attachments } of archive.withAttachments()) {
    step(1);
    bytes += attachments.photo?.byteLength ?? 0;
    batch.push({ kind: 'scans', record: scan, attachments });
    if (batch.length < BATCH.records && bytes < BATCH.bytes) continue;
    await mergeIn(batch);
    [batch, bytes] = [[], 0];
  }
  await mergeIn(batch);
}

/** With `bringBack`, what was deleted here since the backup returns too. It can be run again. */
export async function restore(
  preview: Preview,
  bringBack: boolean,
  progress: Progress,
): Promise<void> {
  const { archives, overruled, deletedHere } = preview;
  const wasEmpty = (await read(countRecords)) === 0;
  const step = stepper(archives, progress);
  try {
    await overrule([...overruled, ...(bringBack ? deletedHere : [])]);
    for (const archive of archives) await mergeArchive(archive, step);
    const visits = await readInspections();
    await mergeIn(await readDeparted(visits));
    // On any other phone it is new work, so that the chain of that phone's backups lacks nothing.
    if (wasEmpty && archives.every(({ backup }) => backup)) await markAllBackedUp();
    // Counted now, while the user expects a wait, and not when a block is first opened.
    for (const some of chunks(visits, BATCH.visits)) await readVisits(some);
  } finally {
    announce();
    await undoOverruled();
  }
}
