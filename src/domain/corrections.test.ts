import * as v from 'valibot';
import { expect, test } from 'vitest';
import { aLeaf, photoOf } from '../testing/leaves.ts';
import {
  asClean,
  asItIs,
  asOnly,
  confirmed,
  corrected,
  renamed,
  withBoxAs,
  withBoxes,
} from './corrections.ts';
import { leafOutcomes } from './leaves.ts';
import { scanSchema } from './records.ts';
import { awaitsReview, outcomeOf } from './scans.ts';

function after(scan, leaf, correction, ...more) {
  const next = v.parse(scanSchema, { ...scan, review: corrected(scan, leaf, correction) });
  return more.length > 0 ? after(next, leaf, ...more) : next;
}
const verdicts = (scan) => leafOutcomes(scan).map(({ verdict, confirmed }) => [verdict, confirmed]);

test('a word on one leaf of a shoot says nothing of the others', () => {
  const shoot = photoOf(aLeaf('rust'), aLeaf('unsure', 200), aLeaf('clean', 400));
  const first = after(shoot, 0, asClean);
  expect(verdicts(first)).toEqual([
    ['clean', true],
    ['unsure', false],
    ['clean', false],
  ]);
  expect(outcomeOf(first)).toMatchObject({ verdict: 'unsure', confirmed: false, boxes: [] });
  expect(awaitsReview(first)).toBe(true);

  const second = after(first, 1, asOnly('scab'));
  expect(outcomeOf(second)).toMatchObject({ diseases: [{ id: 'scab' }], confirmed: true });
  expect(leafOutcomes(second).map(({ diseases }) => diseases.length)).toEqual([0, 1, 0]);
  expect(awaitsReview(second)).toBe(false);
});

test('confirming a photo does not make its unsure leaf clean', () => {
  const shoot = photoOf(aLeaf('rust'), aLeaf('unsure', 200));
  expect(verdicts({ ...shoot, review: confirmed(shoot) })).toEqual([
    ['diseased', true],
    ['unsure', false],
  ]);
});

test('the box round a leaf never becomes a spot, and spots become one box round their leaf', () => {
  const scab = photoOf(aLeaf('scab'));
  for (const correction of [renamed('scab', 'rust'), asOnly('rust'), withBoxAs(0, 'rust')]) {
    expect(after(scab, 0, correction).review).toMatchObject({ diseases: ['rust'], boxes: [] });
  }
  const rust = photoOf(aLeaf('clean'), aLeaf('rust', 200));
  expect(after(rust, 1, renamed('rust', 'scab')).review.boxes).toEqual([
    { disease: 'scab', leaf: 1, x: 200, y: 0, width: 100, height: 200 },
  ]);
  expect(after(rust, 1, renamed('rust', 'frogeye')).review.boxes).toHaveLength(2);
  expect(after(rust, 1, withBoxAs(1, 'frogeye')).review.diseases).toEqual(['rust', 'frogeye']);
});

test('"at least" stays with the crowd of spots, and goes with it', () => {
  const crowded = photoOf(aLeaf('rust', 0, { crowded: true }));
  const isCrowded = (...corrections) => outcomeOf(after(crowded, 0, ...corrections)).crowded;
  const oneSpot = withBoxes(() => [{ disease: 'rust', x: 1, y: 1, width: 5, height: 5 }]);
  expect(isCrowded(asItIs)).toBe(true);
  expect(isCrowded(renamed('rust', 'frogeye'))).toBe(true);
  expect(isCrowded(asClean, oneSpot)).toBe(false);
  expect(isCrowded(renamed('rust', 'scab'), oneSpot)).toBe(false);
});

test('a named disease with no outline has no share, until the scout gives one', () => {
  const scan = photoOf(aLeaf('scab', 0, { affected: 0 }), aLeaf('clean', 200, { affected: 0 }));
  expect(leafOutcomes(scan)).toMatchObject([
    { affected: null, isTooFaint: true },
    { affected: 0, isTooFaint: false },
  ]);
  expect(leafOutcomes({ ...scan, affected: [0.02] })[0]).toMatchObject({
    affected: 0.02,
    isTooFaint: false,
  });
});

test('a word stays on its leaf when a new analysis finds the leaves in another order', () => {
  const { review } = after(photoOf(aLeaf('rust'), aLeaf('clean', 200)), 0, asOnly('frogeye'));
  const again = photoOf(aLeaf('clean', 205, { affected: 0 }), aLeaf('rust', 3, { affected: 0.1 }));
  expect(leafOutcomes({ ...again, review })).toMatchObject([
    { diseases: [{ id: 'frogeye' }], affected: 0.1 },
    { verdict: 'clean', affected: 0 },
  ]);
});

test('a blurred leaf says so until the scout has spoken of it', () => {
  const shoot = photoOf(aLeaf('rust'), { ...aLeaf('unsure', 200), flaw: 'blurred' });
  const flawsAfter = (leaf) => leafOutcomes(after(shoot, leaf, asClean)).map(({ flaw }) => flaw);
  expect(flawsAfter(0)).toEqual([undefined, 'blurred']);
  expect(flawsAfter(1)).toEqual([undefined, undefined]);
});

test('a leaf that keeps its answer takes no flaw from a later analysis', () => {
  const reviewed = after(photoOf(aLeaf('clean'), aLeaf('rust', 200)), 0, asClean);
  const { analysis } = photoOf(aLeaf('clean'), { ...aLeaf('unsure', 200), flaw: 'blurred' });
  expect(leafOutcomes({ ...reviewed, analysis })[1]).toMatchObject({
    verdict: 'diseased',
    flaw: undefined,
  });
});
