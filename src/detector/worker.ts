import { expose } from 'comlink';
import type { Size } from '../domain/geometry.ts';
import type { Manifest, Pass, PassName } from '../domain/manifest.ts';
import { graphOf, graphsOf } from '../domain/model.ts';
import type { Network } from '../inference/cpu-network.ts';
import { examine } from '../inference/examine.ts';
import { glance } from '../inference/glance.ts';
import { answersRightly, isSound, paintTestPicture, wholeOf } from '../inference/known-answer.ts';
import type { Measurable, Subject } from '../inference/looks.ts';
import type { Pixels } from '../inference/resample.ts';
import { enlarged } from '../inference/sight.ts';
import { type StillResult, stillResult } from '../inference/still.ts';
import { judge } from '../inference/verdict.ts';
import { type Grabbed, sampler, withFrame } from '../live/frame.ts';
import { glimpser } from '../live/glimpse.ts';
import type { LiveResult } from '../live/live-result.ts';
import { AssetStore } from './assets.ts';
import { type Backend, isOnGpu } from './backends.ts';
import { openCpuEngine } from './cpu-engine.ts';
import type { Engine, Graph } from './engine.ts';
import { openGpuEngine } from './gpu-engine.ts';
import { ModelStore } from './model-store.ts';
import { loadRuntime } from './runtime.ts';

let model: Manifest;
let engine: Engine;
const [glimpseOf, samplerOf] = [glimpser(), sampler()];

async function closing<T>(picture: ImageBitmap, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } finally {
    picture.close();
  }
}

/** One look at a picture of `rectangles`, painted at the size of the pass's input. */
async function lookAt(rectangles: Manifest['testPicture'], name: PassName): Promise<Float32Array> {
  const pass = model.passes[name];
  const { data, width } = paintTestPicture(rectangles, pass.input);
  const picture = await createImageBitmap(new ImageData(data, width));
  return closing(picture, async () => (await engine[name](picture)).run(wholeOf(pass)));
}

/** The second opinion's view of a photo. `opine` runs it, in its own worker. */
const seenBy = (opine: Network, still: Measurable): Subject => ({
  ...still,
  run: async (box) => opine(await still.sample(box, model.secondOpinion!.input.padding)),
});

// The page sends one call at a time.
const detector = {
  /** Resolves to whether the backend passed the known-answer test. */
  async start(
    backend: Backend,
    root: string,
    manifest: Manifest,
    inHalf: boolean,
  ): Promise<boolean> {
    model = manifest;
    const { live, still } = model.passes;
    const [onGpu, models] = [isOnGpu(backend), new ModelStore(root)];
    const ort = await loadRuntime(backend, new AssetStore(root), graphsOf(live, still));
    const graph = (pass: Pass): Graph => ({
      input: pass.input,
      file: graphOf(pass, onGpu),
      read: (file) => models.read(file),
    });
    const graphs = { live: graph(live), still: graph(still) };
    engine = await (onGpu ? openGpuEngine(ort, graphs, inHalf) : openCpuEngine(ort, graphs));
    if (onGpu) {
      // A first run on another picture, since a captured graph can go on repeating its first answer.
      for (const name of ['live', 'still'] as const) await lookAt([], name);
      if (!(await detector.checkStills())) return false;
    }
    return answersRightly(live, onGpu, await lookAt(model.testPicture, 'live'));
  },

  /** The same test for the graph that stills use, which on the CPU is opened only when needed. */
  checkStills: async (): Promise<boolean> =>
    isSound(model.passes.still, await lookAt(model.testPicture, 'still')),

  /** A frame's work, for timing. */
  rehearse: async (): Promise<void> => void (await lookAt(model.testPicture, 'live')),

  peek: (grabbed: Grabbed): Promise<Pixels> =>
    withFrame(grabbed, async (frame) => glimpseOf(frame)),

  live: (grabbed: Grabbed): Promise<LiveResult> =>
    withFrame(grabbed, async (frame) => {
      const sight = await glance(model, { ...engine.live(frame), sample: samplerOf(frame) });
      return {
        size: { width: frame.width, height: frame.height },
        findings: judge(model, sight),
        flaw: sight.leaves[0]!.flaw,
        glimpse: glimpseOf(frame),
      };
    }),

  /** `photo` may be a shrunken copy of one of `fullSize`. */
  still: (photo: ImageBitmap, fullSize: Size, opine?: Network): Promise<StillResult> =>
    closing(photo, async () => {
      const subject = await engine.still(photo);
      const sight = await examine(model, subject, opine && seenBy(opine, subject));
      return stillResult(model, enlarged(sight, photo, fullSize));
    }),
};

export type DetectorWorker = typeof detector;
expose(detector);
