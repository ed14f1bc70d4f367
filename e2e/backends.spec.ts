import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { iou } from '../src/domain/geometry.ts';
import { MODEL } from '../src/domain/model.ts';
import { hasSharedPhotos, realPhoto } from '../src/testing/programs.ts';
import type { Phone } from './support/phone.ts';
import { expect, test } from './support/test.ts';
import {
  countDetectors,
  delayCalls,
  detectorWorker,
  isOpinion,
  newestScan,
} from './support/workers.ts';

const THREADS = 'WebAssembly (threads)';

/** Both backends name the same diseases, and each box clearly above its threshold has a twin. */
function expectSameFindings(pass, gpu, cpu, slack: { score: number; iou: number }) {
  const scoresOf = ({ diseases }) =>
    Object.fromEntries(diseases.map(({ id, score }) => [id, score]));
  expect(Object.keys(scoresOf(gpu)).sort()).toEqual(Object.keys(scoresOf(cpu)).sort());
  for (const { id, score } of gpu.diseases)
    expect(Math.abs(scoresOf(cpu)[id] - score), id).toBeLessThan(slack.score);
  for (const [one, other] of [
    [gpu, cpu],
    [cpu, gpu],
  ]) {
    for (const box of one.boxes) {
      const { boxThreshold } = pass.diseases.find(({ id }) => id === box.disease);
      if (box.score < boxThreshold + 2 * slack.score) continue;
      const twins = other.boxes.filter(({ disease }) => disease === box.disease);
      expect(Math.max(...twins.map((twin) => iou(twin, box)))).toBeGreaterThan(1 - slack.iou);
    }
  }
}

test('WebGPU and WebAssembly find the same over a series of different frames @long', async ({
  newPhone,
  drawings,
}) => {
  test.slow();
  const phone = await newPhone({ gpu: true });
  await phone.skipWithoutGpu(test);
  const real = hasSharedPhotos
    ? ['rust', 'healthy', 'powdery_mildew', 'frogeye', 'not-a-leaf-gps']
    : [];
  const pictures = [
    drawings.rust,
    await sharp(drawings.scab).rotate(90).toBuffer(),
    await sharp(drawings.rust).flop().resize(300).toBuffer(),
    ...(await Promise.all(
      real.map((name) =>
        sharp(readFileSync(realPhoto(`${name}.jpg`)))
          .resize(1400)
          .toBuffer(),
      ),
    )),
  ].map((picture) => picture.toString('base64'));
  const on = (backend) =>
    phone.inHarness(([name, all]) => harness.findingsOn(name, all), [backend, pictures]);
  const [gpu, cpu] = [await on('webgpu'), await on('wasm')];

  expect(new Set(gpu.map(({ live }) => JSON.stringify(live.boxes))).size).toBeGreaterThanOrEqual(3);
  for (const index of pictures.keys()) {
    expect(gpu[index].still.verdict).toBe(cpu[index].still.verdict);
    expectSameFindings(MODEL.passes.still, gpu[index].still, cpu[index].still, {
      score: 0.005,
      iou: 0.05,
    });
    // Live frames on the CPU use int8, which can tip a picture with no finding into "unsure".
    expectSameFindings(MODEL.passes.live, gpu[index].live, cpu[index].live, {
      score: 0.15,
      iou: 0.4,
    });
  }
});

test('the camera’s own bytes are read as the browser shows them, or left to it', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const gapOf = (frame) => phone.inHarness((each) => harness.planesAgainstCanvas(each), frame);
  const plain = [
    { format: 'I420', matrix: 'smpte170m', fullRange: false },
    { format: 'I420', matrix: 'bt470bg', fullRange: true },
    { format: 'NV12', matrix: 'bt709', fullRange: false },
  ];
  for (const frame of plain) expect(await gapOf(frame), JSON.stringify(frame)).toBeLessThan(7);
  expect(await gapOf({ ...plain[0], rotation: 180 })).toBeNull();
  expect(await gapOf({ ...plain[0], matrix: 'bt2020-ncl' })).toBeNull();
});

/** Threads need isolation and more than two cores. */
async function offerThreads(phone: Phone) {
  await phone.context.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }),
  );
}

async function expectScanOn(phone: Phone, backend: string) {
  await phone.tab('Scan');
  await phone.sees(/^Rust/, 90_000);
  await phone.scanLeaf();
  expect((await newestScan(phone)).analysis.backend).toBe(backend);
}

async function withGpu(newPhone, options): Promise<Phone> {
  test.slow();
  const phone = await newPhone({ gpu: true, ...options });
  await phone.skipWithoutGpu(test);
  return phone;
}

async function onThreads(phone: Phone) {
  await offerThreads(phone);
  await phone.install();
  await phone.page.reload();
  await phone.chooseBackend(THREADS);
}

test('a dead worker is replaced, offline too @long', async ({ newPhone, drawings }) => {
  const phone = await (await newPhone({ camera: [drawings.rust] })).install();
  await phone.restartOffline();
  await phone.sees(/^Rust/);
  await detectorWorker(phone).evaluate(() => void setTimeout(() => self.close()));
  await phone.scanLeaf();
  await expectScanOn(phone, 'wasm');
});

test('a page killed at rest keeps its backend; one killed in a frame gives way, offline @long', async ({
  newPhone,
  drawings,
}) => {
  const phone = await newPhone({ camera: [drawings.rust] });
  await onThreads(phone);
  await phone.page.reload();
  await expectScanOn(phone, 'wasm-threads');
  phone.host.stop();
  await phone.tab('History');
  await expect.poll(() => phone.page.workers().filter(isOpinion).length).toBe(0);
  await phone.killPage();
  await phone.open();
  await expectScanOn(phone, 'wasm-threads');

  await phone.page.evaluate(
    () =>
      new Promise((resolve) => {
        const send = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
          if (message.path?.[0] === 'live') setTimeout(resolve, 100);
          else send.call(this, message, ...rest);
        };
      }),
  );
  await phone.killPage();
  await phone.open();
  await expectScanOn(phone, 'wasm');
});

test('a start that hangs gives way to the next backend @long', async ({ newPhone, drawings }) => {
  const phone = await newPhone({ camera: [drawings.rust] });
  await onThreads(phone);
  await delayCalls(phone, { backend: 'wasm-threads', call: 'start', delayMs: 1e9 });
  await phone.page.reload();
  await expectScanOn(phone, 'wasm');
});

test('a phone that is slow to start its last backend still gets there @long', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await delayCalls(phone, { backend: 'wasm', call: 'start', delayMs: 25_000 });
  await phone.open();
  await phone.sees('Ready for offline use', 60_000);
});

test('a lost GPU device is opened again, and a second loss falls back, offline @long', async ({
  newPhone,
  drawings,
}) => {
  const phone = await withGpu(newPhone, { camera: [drawings.rust] });
  await phone.openOn('webgpu');
  phone.host.stop();
  async function loseDevice() {
    const worker = detectorWorker(phone);
    const replaced = worker.waitForEvent('close', { timeout: 60_000 });
    await worker.evaluate(() => {
      const { createCommandEncoder } = GPUDevice.prototype;
      GPUDevice.prototype.createCommandEncoder = function () {
        this.destroy();
        return createCommandEncoder.call(this);
      };
    });
    await replaced;
    await phone.tab('History');
  }
  await expectScanOn(phone, 'webgpu');
  await loseDevice();
  await expectScanOn(phone, 'webgpu');
  await loseDevice();
  await expectScanOn(phone, 'wasm');
});

test('a GPU that fails in the half precision that it claims goes on in single @long', async ({
  newPhone,
  drawings,
}) => {
  const phone = await withGpu(newPhone, { camera: [drawings.rust] });
  await phone.context.addInitScript(() =>
    Object.defineProperty(GPUAdapter.prototype, 'features', { value: new Set(['shader-f16']) }),
  );
  const warnings: string[] = [];
  phone.context.on('console', (message) => warnings.push(message.text()));
  await phone.openOn('webgpu');
  await expectScanOn(phone, 'webgpu');
  expect(warnings.join()).toMatch(/half precision.*f16/s);
});

/** Only an adapter that does not call itself software is tried unasked. */
async function withHardwareAdapter(newPhone, options) {
  const phone = await withGpu(newPhone, options);
  await phone.context.addInitScript(() =>
    Object.defineProperty(GPUAdapter.prototype, 'info', { value: { architecture: 'stand-in' } }),
  );
  return phone;
}

for (const backend of ['webgpu', 'webgpu-asyncify']) {
  test(`where ${backend} times faster, the app moves up to it by itself @long`, async ({
    newPhone,
    drawings,
    host,
  }) => {
    const phone = await withHardwareAdapter(newPhone, { camera: [drawings.rust] });
    if (backend === 'webgpu-asyncify')
      await phone.context.addInitScript('delete WebAssembly.Suspending');
    await delayCalls(phone, { backend: 'wasm', call: 'rehearse', delayMs: 60_000, byClock: true });
    await phone.open();
    await phone.openSettings();
    await phone.sees(/^Running on WebGPU/, 300_000);
    await expectScanOn(phone, backend);
    expect((await newestScan(phone)).analysis).toHaveProperty('secondOpinion');
    const runtimes = host.requests.flatMap((path) => /runtime-([a-z]+)/.exec(path)?.[1] ?? []);
    expect(runtimes).toEqual(['wasm', backend === 'webgpu' ? 'jspi' : 'asyncify']);
  });
}

test('a slow adapter loses to WebAssembly, and "Test this phone" reports both @long', async ({
  newPhone,
}) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const phone = await withHardwareAdapter(newPhone, { permissions });
  await delayCalls(phone, { backend: 'webgpu', call: 'rehearse', delayMs: 60_000, byClock: true });
  await phone.context.addInitScript(countDetectors);
  await phone.install();
  await phone.openSettings();
  await phone.tap('Test this phone', 'Start');
  await expect(phone.page.getByText(/^Right, /)).toHaveCount(2, { timeout: 300_000 });
  expect(await phone.page.evaluate('mostDetectors'), 'the one in use, and one on trial').toBe(2);
  await phone.tap('Copy result');
  const { milliseconds } = JSON.parse(
    await phone.page.evaluate(() => navigator.clipboard.readText()),
  );
  expect(milliseconds.webgpu).toBeGreaterThan(milliseconds.wasm);
  await phone.page.reload();
  await phone.openSettings();
  await phone.sees('Running on WebAssembly');
});

test('the runtime starts on a phone that, like iOS 17, refuses to reserve 4 GB @long', async ({
  newPhone,
  host,
}) => {
  const refusal = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct(Memory, [wanted]) {
    if (wanted.maximum > 16384) throw new RangeError('Out of memory');
    return new Memory(wanted);
  } });`;
  const workers = new Set();
  host.intercept = (path, response) => {
    if (!path.includes('worker-')) return false;
    workers.add(path);
    const script = refusal + readFileSync(`dist/app${path}`, 'utf8');
    return Boolean(response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(script));
  };
  const phone = await (await newPhone()).install();
  await phone.tap('Sample');
  await expect
    .poll(async () => (await newestScan(phone))?.analysis)
    .toHaveProperty('secondOpinion');
  expect(workers.size).toBeGreaterThanOrEqual(2);
});

test('the built app carries the notices of what it bundles', async () => {
  const notices = readFileSync('dist/app/licences.txt', 'utf8').split(/^## /m);
  for (const name of ['react', 'comlink', 'onnxruntime-web', 'workbox-precaching', 'DINOv2']) {
    const notice = notices.find((each) => each.startsWith(`${name} `));
    expect(notice, name).toMatch(/Permission is hereby granted|TERMS AND CONDITIONS/);
  }
});
