import * as fc from 'fast-check';
import { DISEASES } from '../domain/model.ts';
import { newScan, seenByEye } from '../domain/scans.ts';
import { newRecord } from '../domain/tracking.ts';

export const AWKWARD_NOTES = [
  '=1+1',
  '<script>alert(1)</script>',
  'a "quoted"; one, two',
  '=A1\nline two',
  '黑星病 🍎',
  '-5',
  '@x',
];

export const text = fc.oneof(
  fc.constantFrom(...AWKWARD_NOTES),
  fc.string({ unit: 'binary' }),
  fc.string(),
);

export const rect = fc.record(
  {
    x: fc.nat(500),
    y: fc.nat(500),
    width: fc.integer({ min: 1, max: 400 }),
    height: fc.integer({ min: 1, max: 400 }),
  },
  { noNullPrototype: true },
);

export const box = fc
  .tuple(fc.constantFrom(...DISEASES), rect)
  .map(([disease, rest]) => ({ disease, ...rest }));

const degrees = (most: number) =>
  fc.integer({ min: -most * 1e6, max: most * 1e6 }).map((x) => x / 1e6);

export const scan = fc
  .tuple(
    fc.integer({ min: 1e12, max: 2e12 }),
    text,
    fc.array(box, { maxLength: 3 }),
    degrees(90),
    degrees(180),
  )
  .map(([time, note, boxes, latitude, longitude]) =>
    newScan(time, {
      note,
      photo: { width: 900, height: 900, type: 'image/jpeg', origin: 'camera' },
      review: { ...seenByEye([...new Set(boxes.map((x) => x.disease))]), boxes },
      position: { latitude, longitude, accuracy: 5 },
    }),
  );

export const scans = fc.array(scan, { minLength: 1, maxLength: 5 });

export const aBlock = {
  ...newRecord(1),
  orchard: 'Hill',
  name: 'North',
  cultivar: '',
  rows: 10,
  treesPerRow: 50,
  extra: {},
};

export const anInspection = (protocol) => ({
  ...newRecord(2),
  ...{ blockId: aBlock.id, startedAt: 2, finishedAt: 3, observer: '', stage: '', notes: '' },
  ...{ action: '', followUp: null, protocol, stops: [] },
  ...{ enteredAt: 2, advice: '', noted: [], amendments: [] },
});
