import type { Manifest, PassName } from '../../src/domain/manifest.ts';
import { mean } from '../../src/domain/statistics.ts';
import { awayMeasures } from './away-measures.ts';
import type { Examined } from './labelled-photos.ts';
import { judgeAll, verdictMeasures } from './measures.ts';

const steps = (low: number, high: number): number[] =>
  Array.from(
    { length: Math.round((high - low) / 0.04) + 1 },
    (_, index) => Math.round(100 * low + 4 * index) / 100,
  );

/** Most leaves in an orchard are healthy, so more false alarms than this would swamp a visit. */
const LEAST_HEALTHY_UNNAMED = { alone: 0.975, seconded: 0.985 };
const GOOD_HEALTHY_UNNAMED = 0.987;
/** Naming more of strangers' sick apple leaves also names more other plants. This ends the trade. */
const MOST_OTHER_PLANTS_NAMED = { alone: 0.12, seconded: 0.025 };
/** Grey spot passes for Alternaria or frogeye. It has few photos, so passing this costs little. */
const MOST_GREY_SPOT_NAMED = 0.036;

/** Naming diseases rightly counts most; calling a diseased leaf clean is the worst mistake. */
function merit(manifest: Manifest, examined: Examined[]): number {
  const photos = judgeAll(manifest, examined);
  const m = { ...verdictMeasures(photos), ...awayMeasures(photos) };
  const judges = examined[0]!.sight.leaves[0]!.opinion ? 'seconded' : 'alone';
  // The web photos are left out where they cannot be cross-validated.
  const onTheWeb = 0.2 * m.webRight - 0.2 * m.webMisnamed - 0.15 * m.webMissed || 0;
  return (
    m.macroF1 +
    0.3 * m.healthyUnnamed -
    2 * Math.max(0, LEAST_HEALTHY_UNNAMED[judges] - m.healthyUnnamed) -
    0.5 * Math.max(0, GOOD_HEALTHY_UNNAMED - m.healthyUnnamed) +
    0.25 * m.healthyClean -
    0.8 * m.diseasedCalledClean +
    onTheWeb +
    0.05 * (m.lateBrownSpot + m.fireBlight + m.lookAlikesUnsure + m.pairs) +
    0.2 * m.allNoLeaf -
    0.08 * (m.greySpotNamed + m.otherPlantsNamed + m.damagedPlantsClean + m.otherPlantsNoLeaf) -
    0.3 * Math.max(0, m.otherPlantsNamed - MOST_OTHER_PLANTS_NAMED[judges]) -
    0.1 * Math.max(0, m.greySpotNamed - MOST_GREY_SPOT_NAMED)
  );
}

/** What a threshold at either end of its range must gain over one in the middle. */
const PULL = 0.002;

/** The middle of the best plateau, since a lone peak on a few photos is luck. */
function bestOf(values: number[], meritOf: (value: number) => number): number {
  const merits = values.map(meritOf);
  const smooth = merits.map((_, at) => {
    const offCentre = (2 * at) / (values.length - 1) - 1;
    return mean(merits.slice(Math.max(0, at - 1), at + 2)) - PULL * offCentre ** 2;
  });
  return values[smooth.indexOf(Math.max(...smooth))]!;
}

type Knob = [holder: object, key: string, values: number[]];

/** A few hundred verdicts are worked out for each photo, and faint boxes decide none of them. */
function withoutFaintBoxes(photo: Examined): Examined {
  const leaves = photo.sight.leaves.map((leaf) => ({
    ...leaf,
    candidates: leaf.candidates.filter(({ scores }, rank) => !rank || Math.max(...scores) > 0.02),
  }));
  return { ...photo, sight: { ...photo.sight, leaves } };
}

/** Sets one threshold of `manifest` at a time, twice over. */
function turn(knobs: Knob[], manifest: Manifest, examined: Examined[]): void {
  const photos = examined.map(withoutFaintBoxes);
  for (const [holder, key, values] of [...knobs, ...knobs]) {
    const meritOf = (value: number): number => {
      Object.assign(holder, { [key]: value });
      return merit(manifest, photos);
    };
    Object.assign(holder, { [key]: bestOf(values, meritOf) });
  }
}

export function calibratePass(manifest: Manifest, pass: PassName, photos: Examined[]): void {
  const { diseases, lookAlikes, thresholds } = manifest.passes[pass];
  const knobs: Knob[] = [
    ...diseases.map((disease): Knob => [disease, 'threshold', steps(0.2, 0.64)]),
    ...lookAlikes.map((lookAlike): Knob => [lookAlike, 'threshold', steps(0.1, 0.94)]),
    [thresholds, 'noLeaf', steps(0.12, 0.8)],
    [thresholds, 'unsure', steps(0.4, 0.92)],
  ];
  turn(knobs, manifest, photos);
  // Not tuned on the published boxes, which would teach it to hide the small spots that they omit.
  for (const disease of diseases) {
    disease.boxThreshold = Math.min(0.22, Math.round(70 * disease.threshold) / 100);
  }
}

export function calibrateSecondOpinion(manifest: Manifest, photos: Examined[]): void {
  if (!manifest.secondOpinion) return;
  const { labels, thresholds } = manifest.secondOpinion;
  // Nearly all that a grower scans is apple, unlike these photos, so another plant must be sure.
  const rangeOf = (label: string) =>
    label === 'other_plant' ? steps(0.76, 0.92) : steps(0.2, 0.8);
  const knobs = labels.map((label): Knob => [thresholds, label, rangeOf(label)]);
  turn(knobs, manifest, photos);
}
