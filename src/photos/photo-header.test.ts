import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { Problem } from '../domain/problem.ts';
import { readHeader } from './photo-header.ts';

const picture = () =>
  sharp({
    create: {
      width: 64,
      height: 48,
      channels: 3,
      background: 'green',
      noise: { type: 'gaussian', mean: 128, sigma: 40 },
    },
  });

test.each(['jpeg', 'png', 'webp'])(
  'a %s is read whole, and refused wherever it is cut',
  async (type) => {
    const bytes = await picture().toFormat(type, { progressive: true }).toBuffer();
    expect(readHeader(bytes)).toEqual({ type, width: 64, height: 48 });
    // A motion photo carries a video after its end.
    expect(readHeader(Buffer.concat([bytes, Buffer.alloc(99, 7)])).type).toBe(type);
    await fc.assert(
      fc.property(fc.nat(bytes.length - 1), (length) => {
        expect(() => readHeader(bytes.subarray(0, length))).toThrow(Problem);
      }),
    );
  },
);

test('too many pixels are refused from the header alone', async () => {
  const bytes = await picture().png().toBuffer();
  bytes.writeUInt32BE(60_000, 16);
  bytes.writeUInt32BE(60_000, 20);
  expect(() => readHeader(bytes)).toThrow('photo-too-many-pixels');
});
