import { expose } from 'comlink';
import type { Manifest } from '../domain/manifest.ts';
import { graphOf } from '../domain/model.ts';
import { dimsOf, type Network, openNetwork, sampled } from '../inference/cpu-network.ts';
import { opinesRightly, paintTestPicture, wholeOf } from '../inference/known-answer.ts';
import { AssetStore } from './assets.ts';
import { type Backend, isOnGpu } from './backends.ts';
import { acceptCompatibilityAdapters, watchDevice } from './gpu-device.ts';
import { loadRuntime } from './runtime.ts';

let network: Network;
let throwIfFaulty = (): void => {};

const opinion = {
  /** Resolves to whether the backend passed the known-answer test. */
  async start(backend: Backend, root: string, model: Manifest): Promise<boolean> {
    const [second, onGpu, assets] = [model.secondOpinion!, isOnGpu(backend), new AssetStore(root)];
    const [ort, graph, data] = await Promise.all([
      loadRuntime(backend, assets, [graphOf(second, onGpu), second.backbone]),
      assets.read(onGpu ? 'opinion-float' : 'opinion-int8'),
      assets.read('backbone'),
    ]);
    if (onGpu) acceptCompatibilityAdapters();
    network = await openNetwork(ort, dimsOf(second.input), graph, {
      executionProviders: [onGpu ? 'webgpu' : 'wasm'],
      externalData: [{ path: second.backbone.name, data }],
    });
    if (onGpu) throwIfFaulty = watchDevice(await ort.env.webgpu.device);
    const picture = paintTestPicture(model.testPicture, second.input);
    const output = await opinion.run(await sampled(picture, wholeOf(second), second.input.padding));
    return opinesRightly(second, onGpu, output);
  },

  async run(planes: Float32Array): Promise<Float32Array> {
    const output = await network(planes);
    throwIfFaulty();
    return output;
  },
};

export type OpinionWorker = typeof opinion;
expose(opinion);
