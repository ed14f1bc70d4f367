import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { decodeAsNeeded, decodePhoto } from '../../src/cli/decode-photo.ts';
import { native, webAssembly } from '../../src/cli/runtime.ts';
import { openScanner, type Scanner } from '../../src/cli/scanner.ts';
import { area, centreOf, iou, scaled } from '../../src/domain/geometry.ts';
import { MODEL } from '../../src/domain/model.ts';
import { judge } from '../../src/inference/verdict.ts';
import { hasSharedPhotos, realPhoto, SHARED } from '../../src/testing/programs.ts';
import { awayMeasures } from './away-measures.ts';
import { DISTORTIONS, SPOILERS } from './distortions.ts';
import { examineAll, type LabelledPhoto, readValidationSet } from './labelled-photos.ts';
import { madePhotos } from './made-photos.ts';
import { boxCurves, judgeAll, meanAveragePrecision, verdictMeasures } from './measures.ts';

// Just under what the committed model scores on every third photo. Raise them with it.
const FLOORS = {
  still: { meanAveragePrecision: 0.89, macroF1: 0.957, healthyUnnamed: 0.965 },
  live: { meanAveragePrecision: 0.85, macroF1: 0.941, healthyUnnamed: 0.965 },
};

describe.skipIf(!hasSharedPhotos)('the committed model, on real photos', () => {
  let photos: LabelledPhoto[];
  let still: Scanner;
  beforeAll(async () => {
    photos = await readValidationSet(`${SHARED}/leaves`);
    still = await openScanner('still');
  });

  test.each(['still', 'live'])('the %s pass keeps its accuracy @long', async (pass) => {
    const sample = photos.filter((_, index) => index % 3 === 0);
    const scanner = await openScanner(pass, undefined, webAssembly);
    const judged = judgeAll(MODEL, await examineAll(scanner, sample));
    const measured = {
      ...verdictMeasures(judged),
      meanAveragePrecision: meanAveragePrecision(boxCurves(MODEL, judged)),
    };
    for (const [name, floor] of Object.entries(FLOORS[pass]))
      expect.soft(measured[name], name).toBeGreaterThanOrEqual(floor);
  });

  test('the live pass tells a sound leaf from the sick one beside it @long', async () => {
    const pairs = (await madePhotos(photos)).filter(({ source }) => source === 'pair');
    const examined = await examineAll(await openScanner('live', undefined, webAssembly), pairs);
    expect(awayMeasures(judgeAll(MODEL, examined)).pairs).toBeGreaterThanOrEqual(0.88);
  });

  test.skipIf(process.platform === 'win32').each(['still', 'live'])(
    'the %s pass finds the same on the native runtime as on WebAssembly',
    async (pass) => {
      const photo = await decodePhoto(await readFile(realPhoto('rust.jpg')));
      const on = async (runtime) =>
        judge(MODEL, await (await openScanner(pass, undefined, runtime)).scan(photo));
      const [ours, phones] = [await on(native), await on(webAssembly)];
      expect([ours, phones]).toMatchObject(Array(2).fill({ diseases: [{ id: 'rust' }] }));
      // Twelve int8 blocks magnify a rounding.
      expect(Math.abs(ours.diseases[0].score - phones.diseases[0].score)).toBeLessThan(0.1);
      expect(iou(ours.boxes[0], phones.boxes[0])).toBeGreaterThan(0.9);
    },
  );

  test.each(['still', 'live'])('the %s pass sees no leaf in a landscape', async (pass) => {
    const photo = await decodePhoto(await readFile(realPhoto('not-a-leaf-gps.jpg')));
    const findings = judge(MODEL, await (await openScanner(pass)).scan(photo));
    expect(findings).toMatchObject({ verdict: 'no-leaf', diseases: [] });
  });

  test.each(['still', 'live'])('the %s pass sees no leaf in a plain colour', async (pass) => {
    const scanner = await openScanner(pass);
    for (const background of ['#111', '#808080', '#7fb2ee', '#f4f2ec', '#c83c23']) {
      const plain = sharp({ create: { width: 640, height: 480, channels: 3, background } });
      const sight = await scanner.scan(await decodePhoto(await plain.jpeg().toBuffer()));
      expect(judge(MODEL, sight).verdict, background).toBe('no-leaf');
    }
  });

  test.each(['healthy', 'scab'])('a %s leaf far out of focus is not called clean', async (name) => {
    for (const sigma of [9, 12, 18]) {
      const blurred = sharp(realPhoto(`${name}.jpg`))
        .resize(640, 480)
        .blur(sigma);
      const sight = await still.scan(await decodePhoto(await blurred.jpeg().toBuffer()));
      expect(judge(MODEL, sight).verdict, `${sigma} px`).not.toBe('clean');
    }
  });

  test.each(Object.entries(SPOILERS))(
    'a %s photo of a sound leaf is unsure',
    async (flaw, spoil) => {
      const photo = await sharp(realPhoto('healthy.jpg')).resize(800).toBuffer();
      const sight = await still.scan(await decodePhoto(await spoil(photo)));
      expect(judge(MODEL, sight)).toMatchObject({ verdict: 'unsure', flaw });
    },
  );

  test('a sound leaf stays clean under what an orchard does to a photo', async () => {
    const photo = await sharp(realPhoto('healthy.jpg')).resize(800).toBuffer();
    for (const [name, distort] of Object.entries(DISTORTIONS)) {
      const sight = await still.scan(await decodePhoto(await distort(photo)));
      expect(judge(MODEL, sight).verdict, name).toBe('clean');
    }
  });

  test('a leaf with 100 spots has most of them boxed, and says that there may be more', async () => {
    const scan = async (photo: Buffer) => judge(MODEL, await still.scan(await decodePhoto(photo)));
    const leaf = await sharp(realPhoto('rust.jpg')).resize(1500).toBuffer();
    const evidence = await still.scan(await decodePhoto(leaf));
    const blade = judge(MODEL, evidence).leaves[0];
    const { x, y, width, height } = judge(MODEL, evidence).boxes[0];
    const side = Math.round(Math.sqrt(area(blade)) / 20);
    const disc = `<svg width="${side}" height="${side}"><circle cx="50%" cy="50%" r="48%"/></svg>`;
    const input = await sharp(leaf)
      .extract({ left: x, top: y, width, height })
      .resize(side, side)
      .composite([{ input: Buffer.from(disc), blend: 'dest-in' }])
      .png()
      .toBuffer();
    const spots = Array.from({ length: 100 }, (_, index) => {
      const reach = 0.4 * Math.sqrt((index + 0.5) / 100);
      const left = Math.round(centreOf(blade).x + reach * blade.width * Math.cos(2.4 * index));
      const top = Math.round(centreOf(blade).y + reach * blade.height * Math.sin(2.4 * index));
      return { input, left, top };
    });
    expect(await scan(leaf)).toMatchObject({ crowded: false });
    const found = await scan(await sharp(leaf).composite(spots).toBuffer());
    expect(found).toMatchObject({ diseases: [{ id: 'rust' }], crowded: true });
    const boxed = spots.filter(({ left, top }) =>
      found.boxes.some((box) => iou(box, { x: left, y: top, width: side, height: side }) > 0.3),
    );
    expect(boxed.length).toBeGreaterThan(80);
    expect(found.boxes.length - boxed.length).toBeLessThan(10);
  });

  test('a still finds the spots on a leaf that spans a seventh of a 12-megapixel photo @long', async () => {
    // The leaf fills about three quarters of its own photo, which fades into foliage.
    const [WIDTH, HEIGHT, INSET] = [4032, 3024, 768];
    const foliage = await sharp(realPhoto('healthy.jpg'))
      .extract({ left: 0, top: 0, width: 900, height: 700 })
      .resize(1008, 756)
      .extend({ right: 3024, bottom: 2268, extendWith: 'mirror' })
      .jpeg()
      .toBuffer();
    const spotted = photos.filter(
      ({ sharp: isSharp, boxed, labels }) =>
        isSharp && boxed && ['rust', 'frogeye'].includes(labels.join()),
    );
    const outcomes = [];
    for (const { path, boxes, labels } of spotted.filter((_, index) => index % 3 === 0)) {
      const { width, height } = await sharp(path).metadata();
      const factor = INSET / width;
      const [left, top] = [(WIDTH - INSET) / 2, Math.round((HEIGHT - height * factor) / 2)];
      const input = await sharp(path).resize(INSET).toBuffer();
      const far = await sharp(foliage)
        .composite([{ input, left, top }])
        .jpeg({ quality: 92 })
        .toBuffer();
      const found = judge(MODEL, await still.scan(await decodeAsNeeded(far))).boxes.filter(
        ({ disease }) => disease === labels[0],
      );
      const truth = boxes
        .map((box) => scaled(box, factor))
        .map((box) => ({ ...box, x: box.x + left, y: box.y + top }));
      outcomes.push(...truth.map((spot) => found.some((box) => iou(box, spot) > 0.3)));
    }
    expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(0.9);
  });
});
