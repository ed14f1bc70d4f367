import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import * as ort from 'onnxruntime-web';
import { openCpuNetwork } from '../detector/cpu-network.ts';
import type { Evidence } from '../detector/evidence.ts';
import { enlarged, examine, glance } from '../detector/examine.ts';
import { MOST_THREADS } from '../detector/threads.ts';
import { MODEL } from '../domain/model.ts';
import type { DecodedPhoto } from './decode-photo.ts';
import { MODELS_FOLDER } from './paths.ts';

export type Pass = 'still' | 'live';
export type Scanner = (photo: DecodedPhoto) => Promise<Evidence>;

/** The app's WebAssembly detector, in Node. */
export async function openScanner(pass: Pass): Promise<Scanner> {
  ort.env.wasm.numThreads = Math.min(MOST_THREADS, availableParallelism());
  const { name } = MODEL.files[pass === 'live' ? 'int8' : 'float'];
  const hold = await openCpuNetwork(ort, MODEL.input, await readFile(join(MODELS_FOLDER, name)));
  const look = pass === 'live' ? glance : examine;
  return async ({ pixels, size }) => enlarged(await look(MODEL, hold(pixels)), pixels, size);
}
