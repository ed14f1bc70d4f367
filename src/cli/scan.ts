import { readFile, stat } from 'node:fs/promises';
import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';
import type { Manifest } from '../domain/manifest.ts';
import type { Sight } from '../inference/sight.ts';
import { judge } from '../inference/verdict.ts';
import { checkJpeg } from '../photos/jpeg-check.ts';
import { readFacts } from '../photos/photo-facts.ts';
import { checkFileSize, readHeader } from '../photos/photo-header.ts';
import { type DecodedPhoto, decodePhoto } from './decode-photo.ts';
import { explain, type Scanned } from './results.ts';
import type { Scanner } from './scanner.ts';

/** A JPEG decodes at under half the cost where it is shrunk threefold, and most leaves need no more. */
const QUICK_SIDE = 1280;

async function readPhoto(file: string) {
  checkFileSize((await stat(file)).size);
  const bytes = new Uint8Array(await readFile(file));
  const isJpeg = readHeader(bytes).type === 'jpeg';
  const [quick] = await Promise.all([decodePhoto(bytes, QUICK_SIDE), isJpeg && checkJpeg(bytes)]);
  const { time } = readFacts(bytes.buffer, new DOMParser({ onError: onErrorStopParsing }));
  return { bytes, quick, time };
}

/** Whether a shrunken photo had as many pixels of each leaf as the networks can take. */
function wasEnough(manifest: Manifest, sight: Sight, { pixels, size }: DecodedPhoto): boolean {
  if (sight.pass === 'live' || pixels.width === size.width) return true;
  const { leaves } = judge(manifest, sight);
  const needed = Math.max(
    manifest.passes.still.input.width,
    manifest.secondOpinion?.input.width ?? 0,
  );
  return (
    leaves.length > 0 &&
    leaves.every(({ width, height, crowded }) => {
      // A crowded leaf is looked at in quarters.
      const side = Math.max(width, height) / (crowded ? 2 : 1);
      return (side * pixels.width) / size.width >= needed;
    })
  );
}

export async function scanFile(file: string, { manifest, scan }: Scanner): Promise<Scanned> {
  const photo = await readPhoto(file).catch(explain);
  if (typeof photo === 'string') return { file, error: photo };
  const { bytes, quick, time } = photo;
  const first = await scan(quick);
  const sight = wasEnough(manifest, first, quick) ? first : await scan(await decodePhoto(bytes));
  return { file, ...quick.size, takenAt: time, sight };
}
