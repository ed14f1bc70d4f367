import type { Analysis, Protocol } from '../../src/domain/records.ts';
import { newScan, seenByEye } from '../../src/domain/scans.ts';
import { DAY } from '../../src/domain/summary.ts';
import { newRecord } from '../../src/domain/tracking.ts';
import { planStops } from '../../src/domain/walk.ts';
import { paintedOnWhite, toJpeg } from '../../src/drawing/canvas.ts';
import { drawSample } from '../../src/drawing/leaf.ts';
import { seededRandom } from '../../src/lib/random.ts';
import { mergeIn } from '../../src/storage/merging.ts';
import { readVisits } from '../../src/storage/queries.ts';
import { featuresOf } from '../../src/testing/examples.ts';

const PROTOCOL: Protocol = {
  id: 'own',
  name: '',
  findings: [],
  trees: 10,
  shoots: 1,
  leaves: 4,
  thresholds: [{ disease: 'scab', unit: 'leaf', share: 0.03, source: null }],
};

/** A photo with none would keep the detector busy. */
const ANALYSIS: Analysis = {
  ...{
    model: 'Made up',
    backend: 'wasm',
    milliseconds: 0,
    verdict: 'unsure' as const,
    crowded: false,
  },
  ...{ diseases: [], boxes: [], possible: [], leaves: [], heat: [] },
};

const SLOTS = Array.from({ length: 40 }, (_, at) => ({
  tree: Math.floor(at / 4) + 1,
  shoot: 1,
  leaf: (at % 4) + 1,
}));

const LEAF = { x: 0, y: 0, width: 120, height: 80 };

const detailedLeaf = (isDiseased: boolean, number: number) => ({
  ...LEAF,
  features: featuresOf(Number(isDiseased), number),
  mask: { ...LEAF, columns: 1, cells: Uint8Array.of(1) },
});

/** Stores made-up surveys of 40 leaves each, as a restore does. Every leaf has a photo or none has. */
export async function seedSeason({ surveys, blockCount, photoBytes = 0, areExamples = false }) {
  const random = seededRandom(5);
  const start = new Date('2026-05-04T09:00').getTime();
  const blocks = Array.from({ length: blockCount }, (_, index) => ({
    ...newRecord(start + index),
    ...{
      orchard: 'Hill Farm',
      name: `Block ${index + 1}`,
      cultivar: 'Gala',
      rows: 12,
      treesPerRow: 60,
      extra: {},
    },
  }));
  const visitsEach = Math.ceil(surveys / blockCount);
  const inspections = Array.from({ length: surveys }, (_, index) => {
    const block = blocks[index % blockCount];
    const startedAt =
      start + Math.round((Math.floor(index / blockCount) * 120 * DAY) / visitsEach) + index * 1000;
    return {
      ...newRecord(startedAt),
      ...{ blockId: block.id, startedAt, finishedAt: startedAt + 900, protocol: PROTOCOL },
      ...{
        observer: '',
        stage: '',
        notes: '',
        action: '',
        advice: '',
        enteredAt: startedAt,
        noted: [],
        amendments: [],
        followUp: null,
        stops: planStops(block, 10),
      },
    };
  });
  await mergeIn([
    ...blocks.map((record) => ({ kind: 'blocks' as const, record })),
    ...inspections.map((record) => ({ kind: 'inspections' as const, record })),
  ]);

  const drawing = await createImageBitmap(await drawSample());
  const thumbnail = await toJpeg(paintedOnWhite(drawing, { width: 120, height: 80 }), 0.6);
  // Bytes after a JPEG's end are ignored, so this is a real photo of any size.
  const photo = new Uint8Array(Math.max(photoBytes, thumbnail.byteLength)).map(
    () => random() * 256,
  );
  photo.set(new Uint8Array(thumbnail));

  for (const [index, { id, startedAt, stops }] of inspections.entries()) {
    const batch = SLOTS.map((slot, order) => {
      const isDiseased = random() < (0.05 + (0.5 * index) / surveys) * (slot.tree / 10);
      const { row, tree } = stops[slot.tree - 1];
      const scan = newScan(startedAt + order, {
        ...{ inspectionId: id, slot, review: seenByEye(isDiseased ? ['scab'] : []) },
        note: random() < 0.05 ? 'near the hedge' : '',
        photo: photoBytes ? { width: 120, height: 80, type: 'image/jpeg', origin: 'camera' } : null,
        analysis: photoBytes ? ANALYSIS : null,
        position: {
          latitude: 47.7 + tree * 1e-5 + random() * 4e-5,
          longitude: 9.5 + row * 5e-5,
          accuracy: 5,
        },
      });
      // A confirmed photo with no details would get them in the background, which is new work.
      const details = {
        leaves: areExamples ? [detailedLeaf(isDiseased, index * SLOTS.length + order)] : [],
      };
      const attachments = photoBytes ? { photo: photo.buffer, thumbnail, details } : {};
      return { kind: 'scans' as const, record: scan, attachments };
    });
    await mergeIn(batch);
  }
  await readVisits(inspections);
}
