import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { seededRandom } from '../src/lib/random.ts';
import { hasSharedPhotos, realPhoto } from '../src/testing/programs.ts';
import { brokenPhotos, datedPhotos, layoutOf, variantsOf } from './support/pictures.ts';
import { expect, expectSameLayout, test } from './support/test.ts';

test('photos as they come give the clean file’s findings, and bad files stop nothing @long', async ({
  newPhone,
  drawings,
}) => {
  const phone = await (await newPhone()).install();
  const [variants, broken] = [await variantsOf(drawings.rust), brokenPhotos(drawings.rust)];
  await phone.addPhotos(
    { name: 'clean.jpg', buffer: drawings.rust },
    ...broken.map(({ name, buffer }) => ({ name, buffer })),
    ...variants,
  );
  await phone.sees(`${variants.length + 1} photos added`);
  for (const { name, message } of broken)
    await expect(phone.page.locator('p', { hasText: name })).toContainText(message);

  const [clean, ...others] = (await phone.stored('scans')).map(({ photo, analysis }) =>
    layoutOf(photo, analysis.boxes),
  );
  expect(clean).toHaveLength(4);
  for (const [index, { name }] of variants.entries()) expectSameLayout(others[index], clean, name);
});

test('a real photo’s own time and position are used, and HEIC gets advice @long', async ({
  newPhone,
}) => {
  test.skip(!hasSharedPhotos, 'needs ../shared/photos');
  const phone = await (await newPhone()).install();
  await phone.addPhotos(
    ...['not-a-leaf-gps.jpg', 'rust.heic'].map((name) => ({
      name,
      buffer: readFileSync(realPhoto(name)),
    })),
  );
  await phone.sees('Save it as JPEG');
  const [scan] = await phone.stored('scans');
  expect(new Date(scan.takenAt).toISOString()).toBe('2008-10-22T14:28:39.000Z');
  expect(scan.position).toMatchObject({
    latitude: expect.closeTo(43.4674, 3),
    longitude: expect.closeTo(11.8851, 3),
  });
  expect(scan.analysis.verdict).toBe('no-leaf');
});

test('a photo’s time comes from whichever tag it has, in any time zone @round', async ({
  newPhone,
  drawings,
}) => {
  const phone = await (await newPhone({ timezoneId: 'America/Lima' })).install();
  // Android strips the position where a page asks for images alone.
  await expect(phone.page.locator('input[type=file]')).toHaveAttribute('accept', /text\/plain/);
  await phone.addPhotos(...(await datedPhotos(drawings.rust)));
  const times = (await phone.stored('scans')).map(({ takenAt }) => takenAt);
  expect(times).toEqual(Array(3).fill(Date.UTC(2026, 5, 10, 7)));
});

test('the camera’s photo is stored at about 1 MB, with its findings @durability @long', async ({
  newPhone,
  drawings,
}) => {
  const source = hasSharedPhotos ? realPhoto('frogeye.jpg') : drawings.rust;
  const size = { width: 4032, height: 2688 };
  const random = seededRandom(1);
  const grain = Buffer.alloc(3 * size.width * size.height).map(() => 108 + 40 * random());
  const buffer = await sharp(source)
    .resize(size)
    .composite([{ input: grain, raw: { ...size, channels: 3 }, blend: 'overlay' }])
    .jpeg({ quality: 95 })
    .toBuffer();
  expect(buffer.length).toBeGreaterThan(3e6);
  const phone = await (await newPhone({ camera: [drawings.rust] })).install();
  await phone.page.evaluate((data) => {
    const photo = new Blob([Uint8Array.fromBase64(data)], { type: 'image/jpeg' });
    ImageCapture.prototype.takePhoto = async () => photo;
  }, buffer.toString('base64'));
  await phone.scanLeaf();
  const [{ bytes }] = await phone.stored('photos');
  expect(bytes).toBeLessThanOrEqual(1.2e6);

  await phone.addPhotos({ name: 'full.jpg', buffer });
  const named = async () => (await phone.stored('scans')).map(({ analysis }) => analysis?.diseases);
  await expect.poll(async () => (await named())[1]?.length).toBeGreaterThan(0);
  const [small, full] = await named();
  expect(small).toEqual(full.map(({ id, score }) => ({ id, score: expect.closeTo(score, 1) })));
  const [fewerPixels, allPixels] = (await phone.stored('scans')).map(({ photo, analysis }) =>
    layoutOf(photo, analysis.boxes),
  );
  expectSameLayout(fewerPixels, allPixels, 'the stored photo');
});
