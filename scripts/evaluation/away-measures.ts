import type { Verdict } from '../../src/domain/findings.ts';
import { area, iou } from '../../src/domain/geometry.ts';
import { mean, sum } from '../../src/domain/statistics.ts';
import { isPairRight } from './made-photos.ts';
import { has, isCore, isWebApple, type Judged, names } from './measures.ts';

/** A published leaf box counts from this share of its photo. */
const LARGE_LEAF = 0.06;

/** Lin's concordance: 1 only if the pairs agree in level and scale, as well as in order. */
export function concordance(pairs: [number, number][]): number {
  const [meanA, meanB] = [mean(pairs.map(([a]) => a)), mean(pairs.map(([, b]) => b))];
  const together = mean(pairs.map(([a, b]) => (a - meanA) * (b - meanB)));
  const spreads = mean(pairs.map(([a, b]) => (a - meanA) ** 2 + (b - meanB) ** 2));
  return (2 * together) / (spreads + (meanA - meanB) ** 2);
}

const is =
  (...verdicts: Verdict[]) =>
  ({ findings }: Judged): boolean =>
    verdicts.includes(findings.verdict);

const isMisnamed = (photo: Judged): boolean =>
  photo.findings.diseases.some(({ id }) => !has(photo, id));

/** "Unsure" is a miss, and so is a wrong name beside the right one. */
export const isRight = (photo: Judged): boolean =>
  has(photo, 'healthy') ? is('clean')(photo) : is('diseased')(photo) && !isMisnamed(photo);

const from = (source: string) => (photo: Judged) => photo.source === source;
const showing = (label: string) => (photo: Judged) => has(photo, label);
const isMade = (photo: Judged): boolean => from('empty')(photo) || from('pair')(photo);

/** The measures of verdicts away from the home sets, each from 0 to 1. */
export function awayMeasures(photos: Judged[]) {
  const share = (among: (photo: Judged) => boolean, counts: (photo: Judged) => boolean): number =>
    mean(photos.filter(among).map((photo) => Number(counts(photo))));
  const noLeaf = is('no-leaf');
  return {
    webRight: share(isWebApple, isRight),
    webMisnamed: share(isWebApple, isMisnamed),
    webMissed: share((x) => isWebApple(x) && !has(x, 'healthy'), is('clean', 'no-leaf')),
    lateBrownSpot: share(
      (x) => from('korea')(x) && has(x, 'brown_spot'),
      (x) => names(x, 'brown_spot'),
    ),
    fireBlight: share(showing('fire_blight'), is('unsure')),
    otherPlantsNamed: share(showing('other_plant'), is('diseased')),
    damagedPlantsClean: share(showing('damaged'), is('clean')),
    otherPlantsNoLeaf: share(showing('other_plant'), noLeaf),
    canopy: share(showing('too_far'), noLeaf),
    things: share((x) => has(x, 'no_leaf') && !isMade(x), noLeaf),
    empty: share(from('empty'), noLeaf),
    fruit: share(showing('fruit'), noLeaf),
    allNoLeaf: share((x) => has(x, 'too_far', 'no_leaf', 'fruit'), noLeaf),
    pairs: share(from('pair'), ({ labels, findings }) => isPairRight(labels, findings.leaves)),
  };
}

/** The measures of leaves' boxes and masks. */
export function leafMeasures(photos: Judged[]) {
  const found = photos.flatMap(({ leaves = [], size, findings }) =>
    leaves
      .filter((leaf) => area(leaf) > LARGE_LEAF * area(size))
      .map((leaf) => Number(findings.leaves.some((each) => iou(each, leaf) >= 0.5))),
  );
  const affected = ({ findings }: Judged): number => findings.leaves[0]?.affected ?? 0;
  // The field masks draw no leaves, so there the share is of the whole photo.
  const ofPhoto = ({ findings, size }: Judged): number =>
    sum(findings.leaves.map((leaf) => leaf.area * (leaf.affected ?? 0))) / area(size);
  const agreement = (source: string, estimate: (photo: Judged) => number): number =>
    concordance(photos.filter(from(source)).map((x) => [estimate(x), x.drawnShare!]));
  const healthy = photos.filter((photo) => isCore(photo) && has(photo, 'healthy'));
  // Only the second opinion draws masks.
  const hasMasks = photos.some(({ findings }) => findings.leaves.some((x) => x.affected !== null));
  const ofMasks = (measure: number): number => (hasMasks ? measure : Number.NaN);
  return {
    leavesFound: mean(found),
    onPaper: ofMasks(agreement('bracol', affected)),
    inTheField: ofMasks(agreement('lesion_masks', ofPhoto)),
    healthyUnaffected: ofMasks(mean(healthy.map((photo) => Number(affected(photo) < 0.01)))),
  };
}

type Measure = keyof (ReturnType<typeof awayMeasures> & ReturnType<typeof leafMeasures>);

export const AWAY_NAMES: Record<Measure, string> = {
  webRight: 'Web photos of apple leaves: right',
  webMisnamed: 'Web photos given a wrong name',
  webMissed: 'Sick web photos called clean or no leaf',
  lateBrownSpot: 'Korean field brown spot named',
  fireBlight: 'Fire blight called unsure',
  otherPlantsNamed: 'Other plants given a disease’s name',
  damagedPlantsClean: 'Damaged other plants called “nothing found”',
  otherPlantsNoLeaf: 'Other plants called no leaf',
  canopy: 'Canopy called no leaf',
  things: 'Things and scenes called no leaf',
  empty: 'Sky, paper and blur called no leaf',
  fruit: 'Fruit called no leaf',
  allNoLeaf: 'All four of those',
  pairs: 'A sick and a sound leaf side by side, both right',
  leavesFound: 'Published leaf boxes over 6% of the photo found',
  onPaper: 'Share affected, concordance on paper',
  inTheField: 'Share affected, concordance in the field',
  healthyUnaffected: 'Healthy leaves under 1% affected',
};
