import { expose } from 'comlink';
import type { Findings } from '../domain/findings.ts';
import type { Rect, Size } from '../domain/geometry.ts';
import { MODEL } from '../domain/model.ts';
import { AssetStore } from './assets.ts';
import { type Backend, isOnGpu } from './backends.ts';
import { openCpuEngine } from './cpu-engine.ts';
import type { Engine } from './engine.ts';
import { outputLength } from './evidence.ts';
import { enlarged, examine, glance, mainLeaf } from './examine.ts';
import { type FrameQuality, frameMeter } from './frame-quality.ts';
import { openGpuEngine } from './gpu-engine.ts';
import { answersRightly, paintTestPicture } from './known-answer.ts';
import { loadRuntime } from './runtime.ts';
import { threadsFor } from './threads.ts';
import { judge } from './verdict.ts';

export interface LiveResult {
  size: Size;
  findings: Findings;
  leaf: Rect | undefined;
  quality: FrameQuality;
}

const TIMED_RUNS = 5;

let engine: Engine;
const measure = frameMeter();

async function closing<T>(picture: ImageBitmap, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } finally {
    picture.close();
  }
}

// The page sends one call at a time.
const detector = {
  /** Resolves to whether the backend passed the known-answer test. */
  async start(backend: Backend, root: string): Promise<boolean> {
    const assets = new AssetStore(root);
    const ort = await loadRuntime(backend, threadsFor(navigator.hardwareConcurrency), assets);
    engine = isOnGpu(backend)
      ? await openGpuEngine(ort, MODEL.input, await assets.read('float'), [outputLength(MODEL)])
      : await openCpuEngine(ort, MODEL.input, (precision) => assets.read(precision));
    // A first run on another picture, since a captured graph can go on repeating its first answer.
    if (isOnGpu(backend)) {
      const blank = paintTestPicture({ ...MODEL, testPicture: [] });
      await closing(blank, () => glance(MODEL, engine.live(blank)));
    }
    const picture = paintTestPicture(MODEL);
    const precision = isOnGpu(backend) ? 'float' : 'int8';
    return closing(picture, () => answersRightly(MODEL, precision, engine.live(picture)));
  },

  /** The median time of a frame, in milliseconds. */
  time(): Promise<number> {
    const picture = paintTestPicture(MODEL);
    return closing(picture, async () => {
      const times: number[] = [];
      while (times.length < TIMED_RUNS) {
        const started = performance.now();
        await glance(MODEL, engine.live(picture));
        times.push(performance.now() - started);
      }
      return times.sort((a, b) => a - b)[Math.floor(TIMED_RUNS / 2)]!;
    });
  },

  live: (frame: ImageBitmap): Promise<LiveResult> =>
    closing(frame, async () => {
      const evidence = await glance(MODEL, engine.live(frame));
      return {
        size: { width: frame.width, height: frame.height },
        findings: judge(MODEL, evidence),
        leaf: mainLeaf(MODEL, evidence, frame),
        quality: measure(frame),
      };
    }),

  /** `photo` may be a shrunken copy of one of `fullSize`. */
  still: (photo: ImageBitmap, fullSize: Size): Promise<Findings> =>
    closing(photo, async () => {
      const evidence = await examine(MODEL, await engine.still(photo));
      return judge(MODEL, enlarged(evidence, photo, fullSize));
    }),
};

export type DetectorWorker = typeof detector;
expose(detector);
