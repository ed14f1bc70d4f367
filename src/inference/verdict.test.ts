import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISEASES, MODEL } from '../domain/model.ts';
import { rect } from '../testing/arbitraries.ts';
import { pooled } from './evidence.ts';
import { judge } from './verdict.ts';

const { still } = MODEL.passes;
const model = {
  ...still,
  diseases: still.diseases.map((disease) => ({ ...disease, threshold: 0.5, boxThreshold: 0.25 })),
  lookAlikes: still.lookAlikes.map(({ id }) => ({ id, threshold: 0.5 })),
  thresholds: { unsure: 0.7, noLeaf: 0.5 },
};
const manifest = { ...MODEL, passes: { still: model }, secondOpinion: { thresholds: {} } };
const LEAF = { x: -1e4, y: -1e4, width: 3e4, height: 3e4 };
const judgeLeaves = (...leaves) =>
  judge(manifest, { pass: 'still', leaves: leaves.map((leaf) => ({ rect: LEAF, ...leaf })) });

const evidence = (labels: Record<string, number>, ...found: Record<string, number>[]) => ({
  labelLogits: model.labels.map((id) =>
    Math.log((labels[id] ?? 0.001) / (1 - (labels[id] ?? 0.001))),
  ),
  candidates: found.map((scores, index) => ({
    rect: { x: index * 20, y: 0, width: 10, height: 10 },
    scores: model.classes.map((id) => scores[id] ?? 0.001),
  })),
});

test('every named disease has a box, and no box contradicts the verdict', async () => {
  const numbers = (min, max, length) =>
    fc.array(fc.double({ min, max, noNaN: true }), { minLength: length, maxLength: length });
  const any = fc.record({
    labelLogits: numbers(-6, 4, 7).chain((a) =>
      numbers(-8, 0.5, model.labels.length - 7).map((b) => [...a, ...b]),
    ),
    candidates: fc.array(fc.record({ rect, scores: numbers(0, 1, model.classes.length) })),
  });
  await fc.assert(
    fc.property(any, (seen) => {
      const { verdict, diseases, boxes } = judgeLeaves(seen);
      expect(new Set(boxes.map((box) => box.disease))).toEqual(
        new Set(diseases.map(({ id }) => id)),
      );
      expect(diseases.length > 0).toBe(verdict === 'diseased');
    }),
  );
});

test.each([
  ['clean', evidence({}, { leaf: 0.9 })],
  ['no-leaf', evidence({ no_leaf: 0.9, rust: 0.9 }, { rust: 0.9 })],
  ['unsure', evidence({ grey_spot: 0.9, frogeye: 0.6 }, { frogeye: 0.6 })],
  ['unsure', evidence({ rust: 0.4 }, { rust: 0.4 })],
  ['diseased', evidence({ rust: 0.9 }, { rust: 0.6 })],
])('the verdict is %s', (verdict, seen) => {
  expect(judgeLeaves(seen).verdict).toBe(verdict);
});

test('a leaf with two diseases shows each', () => {
  const { diseases } = judgeLeaves(
    evidence({ rust: 0.9, scab: 0.8 }, { rust: 0.8 }, { scab: 0.8 }),
  );
  expect(diseases.map(({ id }) => id)).toEqual(['rust', 'scab']);
});

test('of Alternaria and frogeye, the likelier is named and the other offered', () => {
  const close = evidence({ alternaria: 0.6, frogeye: 0.7 }, { alternaria: 0.6, frogeye: 0.7 });
  expect(judgeLeaves(close)).toMatchObject({
    diseases: [{ id: 'frogeye' }],
    possible: ['alternaria'],
  });
});

test('a count near the limit of the queries is only a lower bound', () => {
  const spots = (count: number) => evidence({ rust: 0.99 }, ...Array(count).fill({ rust: 0.8 }));
  expect([3, 40].map((count) => judgeLeaves(spots(count)).crowded)).toEqual([false, true]);
});

test('two looks agree on one box, and what one alone saw scores half', () => {
  const { candidates } = pooled([
    evidence({}, { rust: 0.8 }, { rust: 0.6 }),
    evidence({}, { rust: 0.6 }),
  ]);
  const rust = model.classes.indexOf('rust');
  expect(candidates.map(({ scores }) => scores[rust])).toEqual([0.7, 0.3]);
});

const opinion = (scores: Record<string, number>, cells = [1, 1, 1, 2]) => ({
  scores: Object.fromEntries(
    [...DISEASES, 'damaged', 'other_damage', 'other_plant', 'no_leaf'].map((id) => [
      id,
      scores[id] ?? 0.001,
    ]),
  ),
  rect: { x: 0, y: 0, width: 20, height: 20 },
  columns: 2,
  cells: Uint8Array.from(cells),
});

test('a lesion beside a leaf does not make it sick', () => {
  const seen = evidence({ rust: 0.99 }, { rust: 0.9 });
  const [left, right] = [0, 50].map((x) => ({ ...seen, rect: { x, y: 0, width: 40, height: 40 } }));
  expect(judgeLeaves(right, left)).toMatchObject({
    verdict: 'diseased',
    leaves: [{ verdict: 'clean' }, { verdict: 'diseased' }],
    boxes: [{ disease: 'rust', leaf: 1 }],
  });
});

test('the second opinion names a lesion that DMN-YOLO boxed and doubted', () => {
  const seen = evidence({ rust: 0.2 }, { rust: 0.1, frogeye: 0.3 });
  expect(judgeLeaves(seen).verdict).toBe('clean');
  expect(judgeLeaves({ ...seen, opinion: opinion({ rust: 0.99 }) })).toMatchObject({
    diseases: [{ id: 'rust' }],
    boxes: [seen.candidates[0].rect],
  });
});

test('the second opinion names nothing that DMN-YOLO has not boxed', () => {
  const seen = { ...evidence({ rust: 0.3 }), opinion: opinion({ rust: 0.99, damaged: 0.99 }) };
  expect(judgeLeaves(seen)).toMatchObject({ verdict: 'unsure', diseases: [], boxes: [] });
});

test.each([
  [0.8, 'clean'],
  [0.95, 'unsure'],
  [0.995, 'no-leaf'],
])('a sound leaf to the second opinion, and at %f none to DMN-YOLO, is %s', (no_leaf, verdict) => {
  expect(judgeLeaves({ ...evidence({ no_leaf }), opinion: opinion({}) }).verdict).toBe(verdict);
});

test('beside a named disease a fainter one is named too, but not its rival, nor on a strange leaf', () => {
  const named = (scores: Record<string, number>, labels = {}) => {
    const boxes = Object.entries(scores).map(([id, score]) => ({ [id]: score }));
    const seen = { ...evidence({ ...scores, ...labels }, ...boxes), opinion: opinion(scores) };
    const wary = { ...manifest, secondOpinion: { thresholds: { frogeye: 0.7 } } };
    const { diseases } = judge(wary, { pass: 'still', leaves: [{ rect: LEAF, ...seen }] });
    return diseases.map(({ id }) => id);
  };
  expect(named({ frogeye: 0.6 })).toEqual([]);
  expect(named({ rust: 0.9, frogeye: 0.6 })).toEqual(['rust', 'frogeye']);
  expect(named({ rust: 0.9, frogeye: 0.45 })).toEqual(['rust']);
  expect(named({ rust: 0.9, frogeye: 0.6 }, { other_plant: 0.2 })).toEqual(['rust']);
  expect(named({ alternaria: 0.55, frogeye: 0.6 })).toEqual(['alternaria']);
});

test('a flawed photo has no clean leaf, and keeps the diseases that show', () => {
  const judgeBlurred = (seen) => judgeLeaves({ ...seen, flaw: 'blurred' });
  const unsure = { verdict: 'unsure', flaw: 'blurred' };
  expect(judgeBlurred({ ...evidence({}), opinion: opinion({}) })).toMatchObject({
    ...unsure,
    leaves: [{ ...unsure, affected: null }],
  });
  const sick = evidence({ rust: 0.9 }, { rust: 0.6 });
  expect(judgeBlurred(sick)).toEqual(judgeLeaves(sick));
});

test('the share affected is of the outlined leaf, and unknown without an outline', () => {
  const seen = evidence({}, { leaf: 0.9 });
  const { leaves } = judgeLeaves({ ...seen, opinion: opinion({}, [0, 1, 1, 2]) }, seen);
  expect(leaves).toMatchObject([{ area: 300, affected: 0.3333 }, { affected: null }]);
});
