import { join } from 'node:path';
import type { Manifest } from '../../src/domain/manifest.ts';
import { mean } from '../../src/domain/statistics.ts';
import { groupBy } from '../../src/domain/tally.ts';
import { stillResult } from '../../src/inference/still.ts';
import { seededRandom } from '../../src/lib/random.ts';
import { type Example, exampleOf, wasRight } from '../../src/teaching/examples.ts';
import { type Lessons, learn } from '../../src/teaching/lessons.ts';
import { propose } from '../../src/teaching/propose.ts';
import COFFEE from './coffee-labels.json' with { type: 'json' };
import type { Examined, LabelledPhoto } from './labelled-photos.ts';
import { perCent, type Rows } from './markdown.ts';

const DRAWS = 5;
/** A label needs this many photos beyond its examples to be measured. */
const LEAST_TESTED = 8;

/** Another crop. The diseases are model-labelled, on leaves with clear signs of one. */
export const coffeeLeaves = (wild: string): LabelledPhoto[] =>
  Object.entries(COFFEE).flatMap(([label, files]) =>
    files.map((file) => ({
      ...{ path: join(wild, file), source: 'bracol', labels: [label] },
      ...{ sharp: true, boxed: false, boxes: [] },
    })),
  );

/** Each photo's main leaf, under the photo's labels. */
export const examplesIn = (manifest: Manifest, photos: Examined[]): Example[] =>
  photos.flatMap(({ path, labels, sight }) => {
    const { findings, details } = stillResult(manifest, sight);
    const features = details?.leaves[0]?.features;
    const isSound = labels.includes('healthy') || labels.includes('sound');
    return features ? exampleOf(path, isSound ? [] : labels, findings.leaves[0]!, features) : [];
  });

function shareRight(lessons: Lessons, leaves: Example[]): number {
  const isRight = (leaf: Example): boolean => {
    const proposal = propose(lessons, leaf.builtIn, leaf.features);
    return proposal ? leaf.labels.includes(proposal.label) : wasRight(leaf);
  };
  return mean(leaves.map((leaf) => Number(isRight(leaf))));
}

/** How often leaves of `away` are right after some of them are taught, and what that does at `home`. */
export function teachingCurve(away: Example[], home: Example[], counts: number[]): Rows {
  const most = counts.at(-1)!;
  const kinds = [...groupBy(away, ({ labels }) => labels.join('+'))].filter(
    ([, leaves]) => leaves.length >= most + LEAST_TESTED,
  );
  const random = seededRandom(1);
  const shuffled = (leaves: Example[]): Example[] =>
    leaves
      .map((leaf) => ({ leaf, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ leaf }) => leaf);
  const draws = Array.from({ length: DRAWS }, () => kinds.map(([, leaves]) => shuffled(leaves)));
  const rowFor = (count: number): Rows[number] => {
    const results = draws.map((draw) => {
      const lessons = learn(draw.flatMap((leaves) => leaves.slice(0, count)));
      return [...draw.map((leaves) => leaves.slice(most)), home].map((x) => shareRight(lessons, x));
    });
    return [count, ...results[0]!.map((_, at) => perCent(mean(results.map((each) => each[at]!))))];
  };
  return [
    ['Examples of each', ...kinds.map(([label]) => `${label} right`), 'Home sets right'],
    ...counts.map(rowFor),
  ];
}
