import { readFile, stat } from 'node:fs/promises';
import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';
import { checkJpeg } from '../photos/jpeg-check.ts';
import { readFacts } from '../photos/photo-facts.ts';
import { checkFileSize, readHeader } from '../photos/photo-header.ts';
import { decodeAsNeeded } from './decode-photo.ts';
import { explain, type Scanned } from './results.ts';
import type { Scanner } from './scanner.ts';

async function readPhoto(file: string) {
  checkFileSize((await stat(file)).size);
  const bytes = new Uint8Array(await readFile(file));
  const isJpeg = readHeader(bytes).type === 'jpeg';
  const [decoded] = await Promise.all([decodeAsNeeded(bytes), isJpeg && checkJpeg(bytes)]);
  const { time } = readFacts(bytes.buffer, new DOMParser({ onError: onErrorStopParsing }));
  return { decoded, time };
}

export async function scanFile(file: string, { scan }: Scanner): Promise<Scanned> {
  const photo = await readPhoto(file).catch(explain);
  if (typeof photo === 'string') return { file, error: photo };
  const { decoded, time } = photo;
  return { file, ...decoded.size, takenAt: time, sight: await scan(decoded) };
}
