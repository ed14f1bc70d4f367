import { expect, test } from 'vitest';
import { featuresOf } from '../testing/examples.ts';
import { aLeaf, findingsOn } from '../testing/leaves.ts';
import { chosenToFit, exampleOf, SOUND } from './examples.ts';
import { learn } from './lessons.ts';
import { propose } from './propose.ts';
import { fitRidge } from './ridge.ts';
import { taught } from './taught.ts';

const range = (count: number, from = 0) => Array.from({ length: count }, (_, at) => from + at);

const examplesOf = (label: string, look: number, builtIn: string, count = 10) =>
  range(count).map((at) =>
    exampleOf(
      `${look}-${at}`,
      label === SOUND ? [] : [label],
      aLeaf(builtIn),
      featuresOf(look, at),
    ),
  );

/** What is proposed for 30 new leaves of a look. */
const proposals = (lessons, look: number, builtIn: string) =>
  range(30, 50).map((at) => propose(lessons, aLeaf(builtIn), featuresOf(look, at))?.label);

const count = (labels, label?: string) => labels.filter((each) => each === label).length;

test('ten examples of one finding name its other leaves, and leave the rest as they were', () => {
  const lessons = learn(examplesOf('hail', 1, 'unsure'));
  expect(count(proposals(lessons, 1, 'unsure'), 'hail')).toBeGreaterThanOrEqual(27);
  for (const answer of ['clean', 'scab']) expect(count(proposals(lessons, 0, answer))).toBe(30);
  const unlike = featuresOf(1, 60).map((value, at) => (at % 2 ? value : -value));
  expect(propose(lessons, aLeaf('unsure'), unlike)).toBeUndefined();
});

test('nothing is proposed from two examples, or from one visit alone', () => {
  const oneVisit = examplesOf('hail', 1, 'unsure').map((each) => ({ ...each, group: 'a' }));
  for (const examples of [examplesOf('hail', 1, 'unsure', 2), oneVisit]) {
    expect(count(proposals(learn(examples), 1, 'unsure'))).toBe(30);
  }
  const twoVisits = oneVisit.map((each, at) => ({ ...each, group: String(at % 2) }));
  expect(learn(twoVisits).labels.find(({ label }) => label === 'hail').isActive).toBe(true);
});

test('one wrong example in ten does no harm', () => {
  const mislabelled = (examples, label: string) =>
    examples.map((each, at) => (at % 10 === 0 ? { ...each, labels: [label] } : each));
  const lessons = learn([
    ...mislabelled(examplesOf('hail', 1, 'unsure'), 'mites'),
    ...mislabelled(examplesOf('mites', 2, 'unsure'), SOUND),
    ...mislabelled(examplesOf(SOUND, 0, 'clean', 40), 'scab'),
  ]);
  expect(count(proposals(lessons, 1, 'unsure'), 'hail')).toBeGreaterThanOrEqual(25);
  expect(count(proposals(lessons, 2, 'unsure'), 'mites')).toBeGreaterThanOrEqual(25);
  expect(count(proposals(lessons, 0, 'clean'))).toBe(30);
  expect(lessons.labels.find(({ label }) => label === 'scab').isActive).toBe(false);
});

test('a taught answer marks its own leaf, and keeps the built-in one beside it', () => {
  const lessons = learn(examplesOf('hail', 1, 'unsure'));
  const findings = findingsOn(aLeaf('rust'), aLeaf('unsure', 200));
  const details = (look: number) => [0, look].map((each) => ({ features: featuresOf(each, 51) }));
  expect(taught(lessons, findings, [])).toBe(findings);

  const result = taught(lessons, findings, details(1));
  expect(result.diseases.map(({ id }) => id).sort()).toEqual(['hail', 'rust']);
  expect(result.leaves[0]).toBe(findings.leaves[0]);
  expect(result.leaves[1].taught.builtIn).toEqual({ verdict: 'unsure', diseases: [] });
  expect(result.leaves[1].taught.similar).toHaveLength(3);
  expect(result.boxes.filter(({ leaf }) => leaf === 1)).toMatchObject([
    { disease: 'hail', x: 200, width: 100 },
  ]);
  expect(result.builtIn).toMatchObject({ diseases: findings.diseases, boxes: findings.boxes });
});

test('examples leave a leaf unsure whose photo is flawed', () => {
  const lessons = learn(examplesOf(SOUND, 1, 'unsure'));
  const verdictOf = (leaf) =>
    taught(lessons, findingsOn(leaf), [{ features: featuresOf(1, 51) }]).verdict;
  expect(verdictOf(aLeaf('unsure'))).toBe('clean');
  expect(verdictOf({ ...aLeaf('unsure'), flaw: 'blurred' })).toBe('unsure');
});

test('thousands of confirmed leaves do not crowd out a few old corrections', () => {
  const [sound] = examplesOf(SOUND, 0, 'clean', 1);
  const many = range(5000).map((at) => ({ ...sound, scan: `s${at}` }));
  const chosen = chosenToFit([...examplesOf('hail', 1, 'unsure'), ...many]);
  expect(chosen.length).toBeLessThanOrEqual(300);
  expect(chosen.filter(({ labels }) => labels[0] === 'hail')).toHaveLength(10);
  expect(chosen.at(-1).scan).toBe('s4999');
});

test('what a held-out group is predicted equals a fit without it', () => {
  const [places, values] = [
    [0, 0.4, 1, 1.3, 2],
    [1, 0.5, -1, 0, 2],
  ];
  const kernelOn = (rows, columns) =>
    rows.map((a) => Float64Array.from(columns, (b) => Math.exp(-((a - b) ** 2))));
  const fitted = (count: number, groups) => {
    const some = places.slice(0, count);
    return fitRidge(kernelOn(some, some), 0.1, [Float64Array.from(values.slice(0, count))], groups);
  };
  const [weights] = fitted(3, []).weights;
  const expected = kernelOn(places.slice(3), places.slice(0, 3)).map((row) =>
    row.reduce((sum, value, at) => sum + value * weights[at], 0),
  );
  expect([...fitted(5, [[3, 4]]).heldOut[0].slice(3)]).toEqual(
    expected.map((value) => expect.closeTo(value, 9)),
  );
});
