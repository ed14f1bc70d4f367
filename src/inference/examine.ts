import {
  area,
  around,
  centreOf,
  intersection,
  keptWithin,
  quartersOf,
  type Rect,
  roundedToPixels,
  type Size,
  scaled,
  whole,
} from '../domain/geometry.ts';
import type { Manifest, Pass } from '../domain/manifest.ts';
import { type Evidence, pooled, readEvidence, supplemented } from './evidence.ts';
import { allLeaves, type LeafBox, mainLeaf, mayBeShoot, refined, singleLeaves } from './leaves.ts';
import { letterbox } from './letterbox.ts';
import {
  answerOf,
  isDoubtful,
  type Measurable,
  near,
  SHOOT_MARGIN,
  type Subject,
  withFlaws,
} from './looks.ts';
import { type Opinion, readOpinion, seconded } from './opinion.ts';
import type { LeafSight, Sight } from './sight.ts';

/** Stills are shrunk to this first: a larger canvas fails on iOS 17. */
export const LONGEST_STILL_SIDE = 4096;

/** The share of a close look that the leaf fills, as in most training photos. */
const LEAF_FILL = 0.75;
/** A closer look must enlarge this much to be worth taking, and this much to stand alone. */
const WORTHWHILE_ZOOM = 1.15;
const DECISIVE_ZOOM = 1.6;
/** The middle, where the viewfinder asks for the leaf, is this share of each side. */
const MIDDLE = 0.36;
/** What a quarter's look is worth. As in any pooling, a spot that no other look saw scores half. */
const ONE_LOOK = 0.5;
/** What the second opinion's two looks take in on each side of a leaf. */
const [OPINION_MARGIN, WIDE_MARGIN] = [0.06, 0.25];

async function look(
  model: Pass,
  subject: Subject,
  region: Rect,
  reversed = false,
  transposed?: boolean,
): Promise<Evidence> {
  const box = letterbox(region, model.input, reversed, transposed);
  return readEvidence(model, await subject.run(box), box, true);
}

const bothWays = async (
  model: Pass,
  subject: Subject,
  region: Rect,
  transposed?: boolean,
): Promise<Evidence[]> => [
  await look(model, subject, region, false, transposed),
  await look(model, subject, region, true, transposed),
];

/** A region of the input's shape around `leaf`, enlarging the picture's pixels at most twofold. */
function closeUp({ input }: Pass, leaf: Rect, picture: Size): Rect {
  const shape = leaf.height > leaf.width ? { width: input.height, height: input.width } : input;
  const fit = Math.max(leaf.width / shape.width, leaf.height / shape.height) / LEAF_FILL;
  const size = scaled(whole(shape), Math.max(fit, 0.5));
  return roundedToPixels(keptWithin(around(centreOf(leaf), size), picture));
}

const stepOf = ({ input }: Pass, region: Rect): number => letterbox(region, input).step;

/** Crowded leaves are parted differently in each look, so a shoot gets two more, crosswise. */
async function layoutOf(model: Pass, subject: Subject, overviews: Evidence[]): Promise<Evidence> {
  const overview = pooled(overviews);
  if (!mayBeShoot(model, overview, subject)) return overview;
  const crosswise = await bothWays(model, subject, whole(subject), subject.width >= subject.height);
  return pooled([...overviews, ...crosswise]);
}

/** A far leaf is a few cells wide in the overview, which may miss it or take foliage for a leaf. */
async function findLeaf(
  manifest: Manifest,
  subject: Subject,
  overview: Evidence,
  boxes: LeafBox[],
): Promise<Rect | undefined> {
  const model = manifest.passes.still;
  const all = whole(subject);
  const middle = around(centreOf(all), scaled(all, MIDDLE));
  const first = mainLeaf(boxes, subject);
  const isNear = first !== undefined && area(first) > area(middle);
  const hasMoreDetail = stepOf(model, middle) > 1;
  const isSettled =
    isNear && answerOf(manifest, 'still', { ...overview, rect: first })?.verdict === 'diseased';
  if (!hasMoreDetail || isSettled) return first;

  const seen = await look(model, subject, closeUp(model, middle, subject));
  // Part of a near leaf fills this look, where a far leaf lies whole inside it.
  const candidates = seen.candidates.filter(({ rect }) => !isNear || area(rect) < area(middle) / 2);
  return mainLeaf(singleLeaves(model, { ...seen, candidates }, subject), subject) ?? first;
}

/** A look boxes only so many spots, so a crowded leaf gets one for each of its quarters. */
async function spotsByQuarter(model: Pass, subject: Subject, leaf: Rect): Promise<Evidence[]> {
  const isSpot = model.classes.map((id) =>
    model.diseases.some((disease) => disease.id === id && disease.marks === 'spot'),
  );
  const looks: Evidence[] = [];
  for (const quarter of quartersOf(leaf)) {
    const seen = await look(model, subject, closeUp(model, quarter, subject));
    const candidates = seen.candidates
      // The look's edge cuts spots in two, but lies outside the quarter.
      .filter(({ rect }) => area(intersection(rect, quarter)) > 0)
      .filter(({ scores }) => isSpot[scores.indexOf(Math.max(...scores))])
      .map(({ rect, scores }) => ({ rect, scores: scores.map((score) => score * ONE_LOOK) }));
    looks.push({ ...seen, candidates });
  }
  return looks;
}

/** The only leaf of a picture is looked at whole and at full resolution. */
async function looksAlone(model: Pass, subject: Subject, overviews: Evidence[], leaf: Rect) {
  const [all, region] = [whole(subject), closeUp(model, leaf, subject)];
  const zoom = stepOf(model, all) / stepOf(model, region);
  // From afar the spots are too small to see, and the overviews would only dilute the answer.
  if (zoom >= DECISIVE_ZOOM) return bothWays(model, subject, region);
  return zoom >= WORTHWHILE_ZOOM ? [...overviews, await look(model, subject, region)] : overviews;
}

/** One leaf of several is cropped, since a look's labels speak of all that is in it. */
const looksAmongOthers = (model: Pass, subject: Subject, leaf: Rect): Promise<Evidence[]> =>
  bothWays(model, subject, near(leaf, SHOOT_MARGIN, subject));

/** A doubtful answer gets a second, wider look. The outline and features stay those of the first. */
async function withOpinion(
  manifest: Manifest,
  second: Subject | undefined,
  leaf: LeafSight,
): Promise<LeafSight> {
  const model = manifest.secondOpinion;
  if (!model || !second) return leaf;
  const ask = async (margin: number, reversed: boolean): Promise<Opinion> => {
    const box = letterbox(near(leaf.rect, margin, second), model.input, reversed);
    return readOpinion(model, await second.run(box), box);
  };
  const first = await ask(OPINION_MARGIN, false);
  const answer = answerOf(manifest, 'still', { ...leaf, opinion: first });
  // Where it alone sees a leaf, the two judges disagree, which is doubt too.
  const seesLeaf = first.scores.no_leaf! < model.thresholds.no_leaf!;
  const isAskedAgain = answer ? isDoubtful(answer) : seesLeaf;
  return { ...leaf, opinion: isAskedAgain ? seconded(first, await ask(WIDE_MARGIN, true)) : first };
}

/** The pass for stills: finds the leaves, pools several looks at each, and asks `second` of each. */
export async function examine(
  manifest: Manifest,
  subject: Measurable,
  second?: Subject,
): Promise<Sight> {
  const model = manifest.passes.still;
  const overviews = await bothWays(model, subject, whole(subject));
  const overview = await layoutOf(model, subject, overviews);
  const boxes = singleLeaves(model, overview, subject);
  const main = (await findLeaf(manifest, subject, overview, boxes)) ?? whole(subject);
  const found = allLeaves(boxes, subject, main);
  const leaves: LeafSight[] = [];
  for (const leaf of found) {
    const seen = pooled(
      await (found.length === 1
        ? looksAlone(model, subject, overviews, leaf)
        : looksAmongOthers(model, subject, leaf)),
    );
    const rect = refined(model, seen, leaf);
    const sight = await withOpinion(manifest, second, { ...seen, rect });
    const isCrowded = answerOf(manifest, 'still', sight)?.crowded;
    leaves.push(
      isCrowded ? supplemented(sight, await spotsByQuarter(model, subject, rect)) : sight,
    );
  }
  return { pass: 'still', leaves: await withFlaws(model, subject, leaves) };
}
