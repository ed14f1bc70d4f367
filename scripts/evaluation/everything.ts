import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import LEARNT_BY_LIVE from '../../models/live-web-photos.json' with { type: 'json' };
import { openScanner, type Scanner } from '../../src/cli/scanner.ts';
import {
  type Examined,
  examineAll,
  type LabelledPhoto,
  readValidationSet,
} from './labelled-photos.ts';
import { madePhotos } from './made-photos.ts';
import { isWebApple } from './measures.ts';

/** Copies of the staged model whose heads each never saw a fifth of the web photos. */
export const FOLDS = '.cache/training/folds';

/** The shipped heads have learnt from the web photos, so each is judged by heads that have not. */
async function crossValidated(photos: LabelledPhoto[]): Promise<Examined[]> {
  if (!existsSync(FOLDS)) {
    console.warn('The web photos are left out: their folds come from training the heads.');
    return [];
  }
  const examined: Examined[] = [];
  for (const fold of (await readdir(FOLDS)).filter((name) => /^\d+$/.test(name))) {
    const heldOut: string[] = JSON.parse(
      await readFile(join(FOLDS, fold, 'held-out.json'), 'utf8'),
    );
    const unseen = photos.filter(({ path }) => heldOut.includes(basename(path)));
    examined.push(...(await examineAll(await openScanner('still', join(FOLDS, fold)), unseen)));
  }
  return examined;
}

/** The home sets' validation photos, those in `wild` beside them, and the made ones. */
export async function readEverything(data: string): Promise<LabelledPhoto[]> {
  const home = await readValidationSet(data);
  return [
    ...home,
    ...(await readValidationSet(join(data, '../wild'))),
    ...(await madePhotos(home)),
  ];
}

export async function examineEverything(
  scanner: Scanner,
  photos: LabelledPhoto[],
): Promise<Examined[]> {
  const examined = await examineAll(
    scanner,
    photos.filter((photo) => !isWebApple(photo)),
  );
  const web = photos.filter(isWebApple);
  const isTwofold = examined[0]?.sight.leaves[0]?.opinion !== undefined;
  if (isTwofold) return [...examined, ...(await crossValidated(web))];
  const learnt = examined[0]?.sight.pass === 'live' ? LEARNT_BY_LIVE : [];
  const unseen = web.filter(({ path }) => !learnt.includes(basename(path)));
  return [...examined, ...(await examineAll(scanner, unseen))];
}
