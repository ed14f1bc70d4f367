import { availableParallelism } from 'node:os';
import type { InferenceSession } from 'onnxruntime-web';
import { MOST_THREADS } from '../detector/threads.ts';
import type { Manifest, Pass, PassName, SecondOpinion } from '../domain/manifest.ts';
import { Problem } from '../domain/problem.ts';
import { openCpuNetwork } from '../inference/cpu-network.ts';
import { examine } from '../inference/examine.ts';
import { glance } from '../inference/glance.ts';
import { isSound, opinesRightly, paintTestPicture, wholeOf } from '../inference/known-answer.ts';
import type { Pyramid } from '../inference/pyramid.ts';
import type { Pixels } from '../inference/resample.ts';
import { enlarged, type Sight } from '../inference/sight.ts';
import type { DecodedPhoto } from './decode-photo.ts';
import { type LoadedModel, loadModel } from './load-model.ts';
import { fastest, type OpenRuntime } from './runtime.ts';

export interface Scanner {
  manifest: Manifest;
  /** The pass that it runs. */
  model: Pass;
  scan(photo: DecodedPhoto<Pixels | Pyramid>): Promise<Sight>;
}

/** The app's detector, in Node. */
export async function scannerOf(
  { manifest, pass, isBuiltIn, graph, opinion }: LoadedModel,
  openRuntime: OpenRuntime,
  cores: number,
): Promise<Scanner> {
  const { ort, options } = await openRuntime(Math.min(MOST_THREADS, cores));

  /** A model that a user brings must pass its known-answer test. */
  async function open(
    network: Pass | SecondOpinion,
    file: Uint8Array,
    isRight: (output: Float32Array) => boolean,
    more?: InferenceSession.SessionOptions,
  ) {
    const opening = openCpuNetwork(ort, network.input, file, { ...options, ...more });
    const picture = paintTestPicture(manifest.testPicture, network.input);
    const passesItsTest = (): Promise<boolean> =>
      opening.then((hold) => hold(picture).run(wholeOf(network))).then(isRight, () => false);
    if (!isBuiltIn && !(await passesItsTest())) throw new Problem('model-wrong-answer');
    return opening;
  }

  const [model, second] = [manifest.passes[pass], manifest.secondOpinion!];
  const hold = await open(model, graph, (output) => isSound(model, output));
  const holdForSecond =
    opinion &&
    (await open(second, opinion.graph, (output) => opinesRightly(second, false, output), {
      externalData: [{ path: second.backbone.name, data: opinion.backbone }],
    }));
  return {
    manifest,
    model,
    async scan({ pixels, size }) {
      const sight = await (pass === 'live'
        ? glance(manifest, hold(pixels))
        : examine(manifest, hold(pixels), holdForSecond?.(pixels)));
      return enlarged(sight, pixels, size);
    },
  };
}

/** With the built-in model or the one at `modelPath`, on all cores. */
export const openScanner = async (
  pass: PassName,
  modelPath?: string,
  openRuntime = fastest,
): Promise<Scanner> =>
  scannerOf(await loadModel(pass, modelPath), openRuntime, availableParallelism());
