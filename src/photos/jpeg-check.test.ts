import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { seededRandom } from '../lib/random.ts';
import { checkJpeg } from './jpeg-check.ts';

const END = Buffer.from([0xff, 0xd9]);

/** Noise on the left and a flat right, so that blocks are both full and empty. */
function picture(width = 320, height = 240) {
  const random = seededRandom(1);
  const data = Buffer.alloc(width * height * 3).map((_, at) =>
    (at / 3) % width < width * 0.7 ? 256 * random() : 90,
  );
  return sharp(data, { raw: { width, height, channels: 3 } });
}

test('every kind of sound JPEG passes', async () => {
  const options = fc.record({
    quality: fc.integer({ min: 5, max: 100 }),
    progressive: fc.boolean(),
    optimiseScans: fc.boolean(),
    optimiseCoding: fc.boolean(),
    chromaSubsampling: fc.constantFrom('4:2:0', '4:4:4'),
  });
  const side = fc.integer({ min: 1, max: 90 });
  const space = fc.constantFrom('srgb', 'b-w', 'cmyk');
  await fc.assert(
    fc.property(side, side, space, options, async (width, height, colours, jpeg) => {
      const bytes = await picture(width, height).toColourspace(colours).jpeg(jpeg).toBuffer();
      await expect(checkJpeg(bytes)).resolves.toBeUndefined();
    }),
    { numRuns: 60 },
  );
});

test('the quirks of cameras pass', async () => {
  const bytes = await picture().jpeg().toBuffer();
  const padded = Buffer.concat([bytes.subarray(0, -2), Buffer.alloc(500), END]);
  const withVideo = Buffer.concat([bytes, bytes.subarray(0, 999)]);
  const noBand = Buffer.from(bytes);
  noBand[bytes.indexOf(Buffer.from([0xff, 0xda])) + 12] = 0;
  for (const each of [padded, withVideo, noBand])
    await expect(checkJpeg(each)).resolves.toBeUndefined();
});

test('restart markers must all be there, in order', async () => {
  const unit = await picture(16, 16).jpeg().toBuffer();
  const scan = unit.indexOf(Buffer.from([0xff, 0xda]));
  const head = Buffer.from(unit.subarray(0, scan));
  head.writeUInt16BE(48, head.indexOf(Buffer.from([0xff, 0xc0])) + 7);
  const data = unit.subarray(scan + 14, -2);
  const withRestarts = (...numbers: number[]) =>
    Buffer.concat([
      head,
      Buffer.from([0xff, 0xdd, 0, 4, 0, 1]),
      unit.subarray(scan, -2),
      ...numbers.flatMap((number) => [Buffer.from([0xff, 0xd0 + number]), data]),
      END,
    ]);
  await expect(checkJpeg(withRestarts(0, 1))).resolves.toBeUndefined();
  for (const numbers of [[0], [0, 2]])
    await expect(checkJpeg(withRestarts(...numbers))).rejects.toThrow('photo-damaged');
});

test.each([false, true])('damage inside is named (progressive: %s)', async (progressive) => {
  const bytes = await picture().jpeg({ progressive, quality: 90 }).toBuffer();
  const SECTOR = 4096;
  for (const share of [0.2, 0.45, 0.7]) {
    const at = Math.round(bytes.length * share);
    const [before, after] = [bytes.subarray(0, at), bytes.subarray(at + SECTOR)];
    const damaged = [
      [before, END],
      [before, after],
      [before, Buffer.alloc(SECTOR), after],
      [before, Buffer.alloc(SECTOR, 0xff), after],
      [before, bytes.subarray(at - SECTOR)],
    ];
    for (const parts of damaged)
      await expect(checkJpeg(Buffer.concat(parts))).rejects.toThrow('photo-damaged');
  }
});
