import sharp from 'sharp';
import { SPOILERS } from '../scripts/evaluation/distortions.ts';
import { hold, pan } from '../src/testing/film.ts';
import { hasSharedPhotos, realPhoto, SHARED } from '../src/testing/programs.ts';
import { countLooks, filming } from './support/films.ts';
import { expect, test } from './support/test.ts';
import { delayCalls } from './support/workers.ts';

const PHOTOS = ['rust', 'healthy', 'frogeye', 'not-a-leaf-gps'].map((x) => realPhoto(`${x}.jpg`));
const NO_LEAF = 3;

/** Of each photo's main leaf: one taken in a pan may show the edge of the next leaf too. */
const saved = async (phone) =>
  (await phone.stored('scans'))
    .map(({ analysis }) => analysis?.leaves[0])
    .map((leaf) => leaf?.diseases[0]?.id ?? leaf?.verdict)
    .sort();

/** As on a phone, where the sensor must change its mode first. */
function takePhotosLate() {
  const { takePhoto } = ImageCapture.prototype;
  ImageCapture.prototype.takePhoto = async function () {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return takePhoto.call(this);
  };
}

const FILMS = {
  'swapped and shaken @long': [
    ...[...hold(0, 30), ...hold(0, 10, 0.06), ...hold(0, 15)],
    ...[...hold(1, 35), ...hold(NO_LEAF, 4), ...hold(2, 35)],
  ],
  'panned along @long': [
    ...[...hold(0, 30), ...pan(0, 1, 12), ...hold(1, 30), ...pan(1, 2, 12)],
    ...[...hold(2, 30), ...pan(2, 0, 30)],
  ],
};

for (const [name, aims] of Object.entries(FILMS)) {
  test(`hands-free saves each of three real leaves once: ${name}`, async ({ newPhone }) => {
    test.skip(!hasSharedPhotos, 'needs ../shared/photos');
    const phone = await newPhone(await filming(PHOTOS, aims));
    await phone.context.addInitScript(takePhotosLate);
    await phone.install();
    await phone.tap('Hands-free');
    const each = ['clean', 'frogeye', 'rust'];
    await expect.poll(() => saved(phone), { timeout: 90_000 }).toEqual(each);
    await phone.page.waitForTimeout((1000 * aims.length) / 15);
    expect(await saved(phone)).toEqual(each);
  });
}

test('after a shot by hand, hands-free saves the next leaf and not that one @long', async ({
  newPhone,
}) => {
  test.skip(!hasSharedPhotos, 'needs ../shared/photos');
  const phone = await (
    await newPhone(await filming(PHOTOS, [...hold(0, 75), ...hold(2, 45)]))
  ).install();
  await phone.sees(/^Frogeye/);
  await phone.sees(/^Rust/);
  await phone.tap('Scan this leaf', 'Hands-free');
  await expect.poll(() => saved(phone), { timeout: 90_000 }).toEqual(['frogeye', 'rust']);
  await phone.page.waitForTimeout(8000);
  expect(await saved(phone)).toEqual(['frogeye', 'rust']);
});

test('the network rests on a still leaf, and the name stays @long', async ({
  newPhone,
  drawings,
}) => {
  const phone = await newPhone({ camera: [drawings.rust] });
  await phone.context.addInitScript(countLooks);
  await phone.install();
  await phone.sees(/^Rust/);
  await phone.page.waitForFunction(() => window.looks > 8);
  const perSecond = await phone.page.evaluate(async () => {
    const [before, started] = [window.looks, performance.now()];
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return (1000 * (window.looks - before)) / (performance.now() - started);
  });
  expect(perSecond).toBeGreaterThan(0);
  expect(perSecond).toBeLessThan(3);
  await phone.sees(/^Rust/);
});

test('a phone that takes three seconds a frame still names the leaf, and keeps the name @long', async ({
  newPhone,
  drawings,
}) => {
  const phone = await newPhone({ camera: [drawings.rust] });
  await delayCalls(phone, { backend: 'wasm', call: 'live', delayMs: 3000 });
  await phone.install();
  await phone.sees(/^Rust/, 60_000);
  for (let glance = 0; glance < 40; glance++) {
    await phone.page.waitForTimeout(200);
    expect(await phone.page.getByText(/^Rust/).count()).toBeGreaterThan(0);
  }
});

for (const path of ['its own bytes', 'a bitmap']) {
  test(`a shaken leaf is never "nothing found", with the frame as ${path} @long`, async ({
    newPhone,
  }) => {
    test.skip(!hasSharedPhotos, 'needs ../shared/photos');
    const sound = await sharp(realPhoto('healthy.jpg')).resize(960).toBuffer();
    const phone = await newPhone({ camera: [await SPOILERS.blurred(sound)] });
    if (path === 'a bitmap')
      await phone.context.addInitScript('delete VideoFrame.prototype.rotation');
    await phone.install();
    await phone.tap('Hands-free');
    await expect(phone.page.locator('.caption')).toHaveText(/^Unsure.*Blurred/);
    await phone.page.waitForTimeout(2000);
    expect(await saved(phone)).toEqual([]);
    await phone.scanLeaf();
    await expect(phone.savedCard).toContainText('Unsure: blurred');
  });
}

for (const path of ['its own bytes', 'a bitmap', 'a texture']) {
  test(`a sound leaf beside a sick one is clean, with the frame as ${path} @long`, async ({
    newPhone,
  }) => {
    test.skip(!hasSharedPhotos, 'needs ../shared/photos');
    const half = (photo) => sharp(photo).resize(640, 480).toBuffer();
    // Without a look of its own, this sound leaf is unsure.
    const input = await half(`${SHARED}/leaves/val/plantdoc_A02945.webp`);
    const both = sharp(await half(realPhoto('rust.jpg'))).extend({ bottom: 480 });
    const gpu = path === 'a texture';
    const phone = await newPhone({
      camera: [await both.composite([{ input, left: 0, top: 480 }]).toBuffer()],
      gpu,
    });
    if (gpu) await phone.skipWithoutGpu(test);
    if (path === 'a bitmap')
      await phone.context.addInitScript('delete VideoFrame.prototype.rotation');
    const { findings, size } = await phone.inHarness(
      (backend) => harness.enter('ours', backend).then(() => harness.runOnce('ours')),
      gpu ? 'webgpu' : 'wasm',
    );
    expect(findings.leaves.toSorted((a, b) => a.y - b.y)).toMatchObject([
      { diseases: [{ id: 'rust' }] },
      { verdict: 'clean' },
    ]);
    expect(Math.max(...findings.boxes.map(({ y }) => y))).toBeLessThan(size.height / 2);
  });
}
