import { DISEASES } from '../domain/model.ts';
import { byName } from '../domain/names.ts';
import type { Inspection, Review } from '../domain/records.ts';
import { newScan, seenByEye } from '../domain/scans.ts';
import { isSame } from '../domain/tracking.ts';
import { LONGEST_STILL_SIDE } from '../inference/examine.ts';
import { openPhoto, thumbnailOf } from '../photos/photo-file.ts';
import { binWithin } from '../storage/bin.ts';
import { addWithin, editWithin, putPictures } from '../storage/changes.ts';
import { write } from '../storage/database.ts';
import { namedRecord } from '../storage/named-record.ts';
import { readAll } from '../storage/queries.ts';
import { getRecords } from '../storage/rows.ts';
import { TAG } from '../storage/tags.ts';
import { soughtNow } from './services.ts';

export const readOwnFindings = async (): Promise<string[]> =>
  [...new Set((await readAll('findings')).map(({ finding }) => finding))].sort(byName);

/** Adds it to the user's own findings, unless it is there or is a built-in disease. */
export const keepFinding = (finding: string): Promise<void> =>
  write(async (transaction) => {
    const own = await getRecords(transaction, 'findings', TAG.live);
    if (DISEASES.includes(finding) || own.some((each) => each.finding === finding)) return;
    const record = await namedRecord(transaction, 'findings', finding);
    await addWithin(transaction, 'findings', [{ ...record, finding }]);
  });

/** Names every leaf of a visit that was recorded as "something else". Resolves to its undoing. */
export async function nameUnnamed(inspectionId: string, finding: string) {
  const named = <T extends Pick<Review, 'diseases' | 'somethingElse'>>(word: T): T =>
    word.somethingElse
      ? { ...word, diseases: [...new Set([...word.diseases, finding])], somethingElse: false }
      : word;
  const before = await write(async (transaction) => {
    const scans = await getRecords(transaction, 'scans', TAG.inspection(inspectionId));
    const reviews = new Map(
      scans.flatMap(({ id, review }) =>
        review && [review, ...review.leaves].some((x) => x.somethingElse) ? [[id, review]] : [],
      ),
    );
    await editWithin(transaction, 'scans', [...reviews.keys()], ({ review }) => ({
      review: { ...named({ ...review!, somethingElse: true }), leaves: review!.leaves.map(named) },
    }));
    return reviews;
  });
  return (): Promise<void> =>
    write((transaction) =>
      editWithin(transaction, 'scans', [...before.keys()], ({ id }) => ({
        review: before.get(id)!,
      })),
    );
}

async function photoOf(file: File, inspectionId: string, finding: string) {
  const { content, type, size, image } = await openPhoto(file, LONGEST_STILL_SIDE);
  const thumbnail = await thumbnailOf(image).finally(() => image.close());
  const scan = newScan(Date.now(), {
    inspectionId,
    photo: { ...size, type, origin: 'gallery', name: file.name },
    review: seenByEye([finding]),
    sought: soughtNow(),
    // It may show a fruit or a branch, which must teach the model nothing about leaves.
    forgotten: true,
  });
  return { scan, pictures: { photo: content, thumbnail } };
}

/** Notes a finding beside a visit's sample. Its photo is stored with it, or neither is. */
export async function noteFinding(id: string, finding: string, count: number, file?: File) {
  const photo = file && (await photoOf(file, id, finding));
  await write(async (transaction) => {
    if (photo) {
      await addWithin(transaction, 'scans', [photo.scan]);
      await putPictures(transaction, photo.scan.id, photo.pictures);
    }
    await editWithin(transaction, 'inspections', [id], ({ noted }) => ({
      noted: [...noted, { finding, count, scanId: photo?.scan.id ?? null }],
    }));
  });
}

/** Its photo goes into the bin. Resolves to the undoing of both. */
export async function removeNoted({ id, noted }: Inspection, index: number) {
  const removed = noted[index]!;
  const scans = removed.scanId ? [removed.scanId] : [];
  await write(async (transaction) => {
    await binWithin(transaction, 'scans', scans);
    await editWithin(transaction, 'inspections', [id], (stored) => {
      const at = stored.noted.findIndex((each) => isSame(each, removed));
      return { noted: stored.noted.filter((_, other) => other !== at) };
    });
  });
  return (): Promise<void> =>
    write(async (transaction) => {
      await editWithin(transaction, 'scans', scans, () => ({ deletedAt: null }));
      await editWithin(transaction, 'inspections', [id], (stored) => ({
        noted: stored.noted.toSpliced(index, 0, removed),
      }));
    });
}
