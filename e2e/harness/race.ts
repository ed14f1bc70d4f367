import { transfer, wrap } from 'comlink';
import { AssetStore } from '../../src/detector/assets.ts';
import { type Backend, isOnGpu } from '../../src/detector/backends.ts';
import { detectCapabilities } from '../../src/detector/capabilities.ts';
import { acceptCompatibilityAdapters } from '../../src/detector/gpu-device.ts';
import { loadRuntime } from '../../src/detector/runtime.ts';
import { whole } from '../../src/domain/geometry.ts';
import { MODEL } from '../../src/domain/model.ts';
import { grab } from '../../src/live/frame.ts';
import { decodePeer, fetchBytes } from './peer.ts';
import { ROOT, startSession } from './sessions.ts';
import type { TunedPeer } from './tuned-worker.ts';

// Each contestant takes the camera's current frame to boxes.

const STOCK_SIDE = 640;
const video = document.createElement('video');
const contestants = new Map<string, () => Promise<unknown>>();

const wholeFrame = () => whole({ width: video.videoWidth, height: video.videoHeight });

async function ours(backend: Backend) {
  const session = await startSession(backend);
  return () => session.live(video, wholeFrame());
}

async function tuned(backend: Backend, file: string) {
  const worker = wrap<TunedPeer>(
    new Worker(new URL('./tuned-worker.ts', import.meta.url), { type: 'module' }),
  );
  await worker.start(backend, ROOT, file, (await detectCapabilities()).half);
  return async () => {
    const grabbed = await grab(video, wholeFrame(), MODEL.passes.live.input, isOnGpu(backend));
    return worker.live(transfer(grabbed, [grabbed.picture]));
  };
}

/** As public browser apps run it: on the main thread, through `getImageData`. */
async function stock(backend: Backend) {
  const ort = await loadRuntime(backend, new AssetStore(ROOT), []);
  if (isOnGpu(backend)) acceptCompatibilityAdapters();
  const executionProviders = [isOnGpu(backend) ? 'webgpu' : 'wasm'];
  const session = await ort.InferenceSession.create(await fetchBytes(`${ROOT}stock.onnx`), {
    executionProviders,
  });
  const context = new OffscreenCanvas(STOCK_SIDE, STOCK_SIDE).getContext('2d', {
    willReadFrequently: true,
  })!;
  const plane = STOCK_SIDE ** 2;
  const planes = new Float32Array(3 * plane);
  return async () => {
    const scale = STOCK_SIDE / Math.max(video.videoWidth, video.videoHeight);
    context.drawImage(video, 0, 0, video.videoWidth * scale, video.videoHeight * scale);
    const { data } = context.getImageData(0, 0, STOCK_SIDE, STOCK_SIDE);
    for (let at = 0; at < plane; at++) {
      for (let channel = 0; channel < 3; channel++)
        planes[channel * plane + at] = data[4 * at + channel] / 255;
    }
    const { output0 } = await session.run({
      images: new ort.Tensor(planes, [1, 3, STOCK_SIDE, STOCK_SIDE]),
    });
    return decodePeer(output0.data as Float32Array);
  };
}

/** `name` is `ours`, `stock`, or a graph of the tuned peer. */
export async function enter(name: string, backend: Backend) {
  video.srcObject ??= await navigator.mediaDevices.getUserMedia({
    video: { width: 4096, height: 4096, resizeMode: 'none' } as MediaTrackConstraints,
  });
  await video.play();
  const run = await ({ ours, stock }[name] ?? tuned)(backend, `${name}.onnx`);
  for (let warmUp = 0; warmUp < 3; warmUp++) await run();
  contestants.set(name, run);
}

/** What a contestant makes of the camera's current frame. */
export const runOnce = (name: string) => contestants.get(name)!();

/** Milliseconds for each contestant's frames. They take turns, so that all meet the same load. */
export async function race(rounds: number, names = [...contestants.keys()]) {
  const times = Object.fromEntries(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    for (const [turn] of names.entries()) {
      const name = names[(turn + round) % names.length];
      const started = performance.now();
      await runOnce(name);
      times[name].push(performance.now() - started);
    }
  }
  return times;
}
