import { readdirSync, readFileSync } from 'node:fs';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { type Phone, withPhone } from '../../e2e/support/phone.ts';
import { buildFirstRelease, hasHistory } from '../../e2e/support/release.ts';
import { realPhoto } from '../../src/testing/programs.ts';
import { medianOf, quantile, REAL_CAMERA, REAL_LEAVES, round } from './measure.ts';

const RUST = {
  ...REAL_CAMERA,
  camera: [realPhoto('rust.jpg')],
  viewport: { width: 844, height: 390 },
};

const sizeOf = (files: string[], pack: (content: Buffer) => Buffer) =>
  files.reduce((total, file) => total + pack(readFileSync(`dist/app/${file}`)).length, 0);

/** A little short of the best, which takes minutes. */
const brotli = (content: Buffer) =>
  brotliCompressSync(content, {
    params: { [constants.BROTLI_PARAM_QUALITY]: content.length > 1e6 ? 9 : 11 },
  });

export const downloads = () =>
  withPhone({ ...RUST, serviceWorkers: 'block' }, async (phone) => {
    await phone.open();
    await phone.sees(/^Rust/, 90_000);
    const scripts = await phone.page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const firstScreen = scripts
      .filter((url) => /\.js$/.test(url) && !url.includes('worker-'))
      .map((url) => url.slice(phone.host.url.length));
    // The most that a phone with JSPI fetches: the app, every model, and both runtimes.
    const files = readdirSync('dist/app', { recursive: true, encoding: 'utf8' }).filter(
      (file) => /\.\w+$/.test(file) && !/runtime-asyncify/.test(file),
    );
    return {
      firstScreenScriptKB: round(sizeOf(firstScreen, brotli) / 1e3),
      wholeDownloadMB: round(sizeOf(files, brotli) / 1e6),
      withGzipMB: round(sizeOf(files, gzipSync) / 1e6),
      uncompressedMB: round(sizeOf(files, (content) => content) / 1e6),
    };
  });

const coldStart = () =>
  withPhone(RUST, async (phone) => {
    await phone.install();
    return medianOf(3, async () => {
      await phone.restartOffline();
      const shown = () =>
        document.querySelector('.caption')?.textContent.startsWith('Rust') && performance.now();
      return Number(await (await phone.page.waitForFunction(shown)).jsonValue());
    });
  });

/** Milliseconds from the tap until the card that says "Saved", and then its verdict, are painted. */
async function timeShutter(button: HTMLElement) {
  const before = document.querySelector<HTMLElement>('.saved-card');
  const [id, started] = [before?.dataset.scan, performance.now()];
  button.click();
  for (let saved: number | undefined; ;) {
    const card = document.querySelector<HTMLElement>('.saved-card');
    const isSaved = card && (card !== before || card.dataset.scan !== id);
    const isJudged = isSaved && card.ariaBusy !== 'true';
    await new Promise(requestAnimationFrame);
    const now = performance.now() - started;
    if (isSaved) saved ??= now;
    if (isJudged) return { saved: saved!, verdict: now };
  }
}

/** The fake camera has one size, so the sensor's larger photo is put in by hand. */
const shutter = (photos: Buffer[], prepare?: (phone: Phone) => unknown) =>
  withPhone(RUST, async (phone) => {
    await prepare?.(phone);
    await phone.install();
    const times: Awaited<ReturnType<typeof timeShutter>>[] = [];
    for (const photo of [photos[0], ...photos, ...photos, ...photos]) {
      await phone.page.evaluate((data) => {
        const taken = new Blob([Uint8Array.fromBase64(data)], { type: 'image/jpeg' });
        ImageCapture.prototype.takePhoto = async () => taken;
      }, photo.toString('base64'));
      times.push(await phone.button('Scan this leaf').evaluate(timeShutter));
    }
    // The first photo opens the networks for stills.
    const median = (key: 'saved' | 'verdict') =>
      quantile(
        times.slice(1).map((x) => x[key]),
        0.5,
      );
    return { toSavedMs: median('saved'), toVerdictMs: median('verdict') };
  });

const seedExamples = (phone: Phone) =>
  phone.inHarness(() =>
    harness.seedSeason({ surveys: 125, blockCount: 10, photoBytes: 1, areExamples: true }),
  );

function serveFirstRelease(phone: Phone): void {
  phone.host.folders = [buildFirstRelease(phone.folder)];
}

async function shutters() {
  const photos = await Promise.all(
    REAL_LEAVES.map((file) => sharp(file).resize(4032, 3024).jpeg({ quality: 95 }).toBuffer()),
  );
  return {
    today: await shutter(photos),
    with5000Examples: await shutter(photos, seedExamples),
    firstRelease: hasHistory() ? await shutter(photos, serveFirstRelease) : undefined,
  };
}

const longTasks = () =>
  withPhone({ ...REAL_CAMERA, framesEach: 3 }, async (phone) => {
    await phone.install();
    return phone.page.evaluate(async () => {
      const durations: number[] = [];
      new PerformanceObserver((list) =>
        durations.push(...list.getEntries().map((x) => Math.round(x.duration))),
      ).observe({ type: 'longtask' });
      await new Promise((resolve) => setTimeout(resolve, 20_000));
      return durations;
    });
  });

export const responsiveness = async () => ({
  coldOfflineStartToBoxesMs: await coldStart(),
  shutterAt12Megapixels: await shutters(),
  tasksOver50MsIn20SecondsOfScanning: await longTasks(),
});
