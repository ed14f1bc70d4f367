import { expose } from 'comlink';
import { AssetStore } from '../../src/detector/assets.ts';
import { type Backend, isOnGpu } from '../../src/detector/backends.ts';
import { openCpuEngine } from '../../src/detector/cpu-engine.ts';
import type { Engine } from '../../src/detector/engine.ts';
import { openGpuEngine } from '../../src/detector/gpu-engine.ts';
import { loadRuntime } from '../../src/detector/runtime.ts';
import { whole } from '../../src/domain/geometry.ts';
import { MODEL } from '../../src/domain/model.ts';
import { letterbox } from '../../src/inference/letterbox.ts';
import { type Grabbed, withFrame } from '../../src/live/frame.ts';
import { decodePeer, fetchBytes } from './peer.ts';

// The peer in the app's own engine: the same worker, threads, frame path, capture and precision.
let engine: Engine;
const { input } = MODEL.passes.live;

const peer = {
  async start(backend: Backend, root: string, name: string, inHalf: boolean) {
    const ort = await loadRuntime(backend, new AssetStore(root), []);
    const stored = (file: string) => ({ name: file, sha256: file, bytes: 0 });
    const file = { ...stored(name), half: stored(name.replace('.onnx', '-half.onnx')) };
    const graph = { input, file, read: ({ sha256 }) => fetchBytes(root + sha256) };
    const open = isOnGpu(backend) ? openGpuEngine : openCpuEngine;
    engine = await open(ort, { live: graph, still: graph }, inHalf);
  },
  live: (grabbed: Grabbed) =>
    withFrame(grabbed, async (frame) =>
      decodePeer(await engine.live(frame).run(letterbox(whole(frame), input))),
    ),
};

export type TunedPeer = typeof peer;
expose(peer);
