import { withoutPlace } from '../domain/places.ts';
import { Problem } from '../domain/problem.ts';
import type { Entry } from '../domain/records.ts';
import { randomName } from '../domain/tracking.ts';
import type { Source } from '../files/archive.ts';
import type { Archive } from '../files/archive-reader.ts';
import { fileName } from '../files/file-name.ts';
import { type Progress, partOf, reach, stepping } from '../files/job.ts';
import { Observable } from '../lib/observable.ts';
import {
  type CheckOutcome,
  freePhoto,
  markChecked,
  readAttachments,
  readWork,
} from '../storage/backup.ts';
import { announce, read } from '../storage/connection.ts';
import { picksLeaves, readExtent } from '../storage/export-source.ts';
import { readAll, readIdsInScope, type Scope } from '../storage/queries.ts';
import { getRecord } from '../storage/rows.ts';

export interface ArchivePart {
  file: File;
  number: number;
  isLast: boolean;
}

/** Each part is made when it is asked for, so that one at a time is held. */
export type Parts = AsyncGenerator<ArchivePart>;

/** A backup has been handed over, and nobody has shown yet that it arrived. */
export const awaitsCheck = new Observable(false);

async function* partsOf(
  words: string[],
  { entries, total, backup }: Pick<Source, 'entries' | 'backup'> & { total: number },
  progress: Progress,
): Parts {
  const { archiveParts } = await import('../files/archive.ts');
  async function* counted(): AsyncGenerator<Entry> {
    let done = 0;
    for await (const entry of entries) {
      reach(progress, Math.min(1, done++ / total));
      yield entry;
    }
  }
  const now = new Date();
  const parts = archiveParts({
    entries: counted(),
    backup,
    readAttachments,
    readRecord: (kind, id) => read((transaction) => getRecord(transaction, kind, id)),
  });
  for await (const { content, number, isLast } of parts) {
    const ending = number === 1 && isLast ? '' : `-part-${number}`;
    const name = fileName(words, 'zip', now).replace(/\.zip$/, `${ending}$&`);
    yield { file: new File([content], name, { type: 'application/zip' }), number, isLast };
  }
}

/** With `onlyNew`, what has changed since the last backup that was read back, if there is one. */
export async function* backUp(onlyNew: boolean, progress: Progress): Parts {
  const { span, ...work } = await readWork(onlyNew);
  const words = span.since === null ? ['backup'] : ['backup', 'new work'];
  yield* partsOf(words, { ...work, backup: { ...span, id: randomName() } }, progress);
}

async function* allOf(...kinds: Entry['kind'][]): AsyncGenerator<Entry> {
  for (const kind of kinds)
    for (const record of await readAll(kind)) yield { kind, record } as Entry;
}

/** The visits and leaves in scope with what holds them, for another phone. */
export async function* archiveOf(scope: Scope, progress: Progress): Parts {
  const { inspections, unfiled, pages } = await readExtent(scope, progress.signal);
  if (inspections.length + unfiled.length === 0) throw new Problem('export-empty');
  async function* entries(): AsyncGenerator<Entry> {
    yield* allOf('findings', 'protocols');
    for (const record of inspections) yield { kind: 'inspections', record };
    for await (const { scans } of pages()) {
      const sent = picksLeaves(scope) ? scans.map(withoutPlace) : scans;
      for (const record of sent) yield { kind: 'scans', record };
    }
  }
  const total = (await readIdsInScope(scope)).length + inspections.length;
  yield* partsOf(['archive'], { entries: entries(), total }, progress);
}

/** Blocks, protocols and findings, for the scouts' phones. */
export async function* setUpFile(progress: Progress): Parts {
  const total = (await readAll('blocks')).length || 1;
  yield* partsOf(
    ['set-up'],
    { entries: allOf('findings', 'protocols', 'blocks'), total },
    progress,
  );
}

/** Reads every byte of every file, and refuses them all if one is damaged. */
export async function openArchives(files: File[], progress: Progress): Promise<Archive[]> {
  const { openArchive } = await import('../files/archive-reader.ts');
  const archives: Archive[] = [];
  for (const [index, file] of files.entries()) {
    archives.push(
      await openArchive(file, partOf(progress, index / files.length, (index + 1) / files.length)),
    );
  }
  return archives;
}

/** Only this, never a click, makes work count as backed up. */
export async function checkBackup(files: File[], progress: Progress): Promise<CheckOutcome> {
  const outcome = await markChecked(await openArchives(files, progress));
  if (outcome === 'whole') awaitsCheck.set(false);
  return outcome;
}

/** Frees the photos from before `time` that these files hold, byte for byte. */
export async function freePhotos(files: File[], time: number, progress: Progress) {
  const archives = await openArchives(files, partOf(progress, 0, 0.6));
  const old = archives.flatMap(({ photos }) => photos).filter(({ takenAt }) => takenAt < time);
  const freed = { photos: 0, bytes: 0 };
  try {
    for (const { id, hash } of stepping(old, partOf(progress, 0.6, 1))) {
      const bytes = await freePhoto(id, hash);
      freed.photos += Math.sign(bytes);
      freed.bytes += bytes;
    }
  } finally {
    announce();
  }
  return freed;
}
