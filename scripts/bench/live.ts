import type { Page } from '@playwright/test';
import { withPhone } from '../../e2e/support/phone.ts';
import type { Backend } from '../../src/detector/backends.ts';
import { browserMemory, quantile, REAL_CAMERA, round } from './measure.ts';
import { makePeer } from './peer.ts';

// Source text, because it runs in each contestant's own scope before its runtime starts.
const COUNT_GPU_WORK = `{
  self.gpuWork = { dispatches: 0, readBack: 0, held: 0 };
  const count = (type, method, add) => {
    const original = type.prototype[method];
    type.prototype[method] = function (...args) {
      add.apply(this, args);
      return original.apply(this, args);
    };
  };
  count(GPUComputePassEncoder, 'dispatchWorkgroups', () => gpuWork.dispatches++);
  count(GPUBuffer, 'mapAsync', function () { gpuWork.readBack += this.size; });
  count(GPUDevice, 'createBuffer', ({ size }) => { gpuWork.held += size; });
  count(GPUDevice, 'createTexture', ({ size }) => { gpuWork.held += size[0] * size[1] * 4; });
  count(GPUBuffer, 'destroy', function () { gpuWork.held -= this.size; });
}`;

type Path = 'wasm' | 'wasmBitmap' | 'webgpu';

const withRace = <T>(path: Path, work: (page: Page, backend: Backend) => Promise<T>) =>
  withPhone({ ...REAL_CAMERA, gpu: path === 'webgpu' }, async ({ page, host }) => {
    await page.goto(`${host.url}harness.html`);
    // Safari's frames do not say whether they are turned, so it takes the bitmap path.
    if (path === 'wasmBitmap') await page.evaluate('delete VideoFrame.prototype.rotation');
    return work(page, path === 'webgpu' ? 'webgpu' : 'wasm-threads');
  });

const enter = (page: Page, name: string, backend: Backend) =>
  page.evaluate((args) => harness.enter(...args), [name, backend] as const);

async function enterCounted(page: Page, name: string, backend: Backend) {
  if (backend !== 'webgpu') return enter(page, name, backend).then(() => ({}));
  const counted = async () => {
    const scope = name === 'stock' ? page : await page.waitForEvent('worker');
    const evaluate = (source: string) => (scope as Page).evaluate<Record<string, number>>(source);
    await evaluate(COUNT_GPU_WORK);
    return () => evaluate('gpuWork');
  };
  const [gpuWork] = await Promise.all([counted(), enter(page, name, backend)]);
  const before = await gpuWork();
  await page.evaluate((only) => harness.race(1, [only]), name);
  const after = await gpuWork();
  return {
    dispatches: after.dispatches - before.dispatches,
    bytesReadBack: after.readBack - before.readBack,
    gpuMegabytes: round(after.held / 1e6),
  };
}

/** `vsTuned` is against the fastest of `tuned`; `vsTunedSilu`, of those with YOLO11n's own SiLU. */
const raceOn = (path: Path, tuned: string[], rounds: number) =>
  withRace(path, async (page, backend) => {
    const names = ['ours', 'stock', ...tuned];
    const counts: object[] = [];
    for (const name of names) counts.push(await enterCounted(page, name, backend));
    const times = await page.evaluate((count) => harness.race(count), rounds);
    const median = (name: string) => quantile(times[name], 0.5);
    const lead = (rivals: string[]) => round(Math.min(...rivals.map(median)) / median('ours'), 2);
    const figuresOf = (name: string, at: number) => [
      name,
      { medianMs: median(name), p95Ms: quantile(times[name], 0.95), ...counts[at] },
    ];
    return {
      vsStock: lead(['stock']),
      vsTuned: lead(tuned),
      vsTunedSilu: lead(tuned.filter((name) => !name.includes('relu'))),
      ...Object.fromEntries(names.map(figuresOf)),
    };
  });

export async function liveFrames() {
  makePeer();
  const onCpu = ['tuned', 'tuned-int8', 'tuned-relu-int8'];
  return {
    wasm: await raceOn('wasm', onCpu, 50),
    wasmBitmap: await raceOn('wasmBitmap', onCpu, 50),
    webgpu: {
      adapter: 'llvmpipe, a software adapter with no fp16',
      ...(await raceOn('webgpu', ['tuned', 'tuned-relu'], 15)),
    },
  };
}

/** The browser's memory, in MB, after each fifth of a long run. */
const memoryOver = (path: Path, frames: number) =>
  withRace(path, async (page, backend) => {
    await enter(page, 'ours', backend);
    const megabytes: number[] = [];
    while (megabytes.length < 5) {
      await page.evaluate(async (count) => void (await harness.race(count)), frames / 5);
      megabytes.push(browserMemory());
    }
    return megabytes;
  });

export const liveMemory = async () => ({
  wasmOver5000FramesMB: await memoryOver('wasm', 5000),
  webgpuOver1000FramesMB: await memoryOver('webgpu', 1000),
});
