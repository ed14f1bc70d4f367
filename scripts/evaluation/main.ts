// npm run eval [-- --live] [--robustness] [--every N] [--data FOLDER]
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openScanner, type Scanner } from '../../src/cli/scanner.ts';
import { DISEASES } from '../../src/domain/model.ts';
import { mean } from '../../src/domain/statistics.ts';
import { AWAY_NAMES, awayMeasures, isRight, leafMeasures } from './away-measures.ts';
import { intervalOf, resampledMeans } from './bootstrap.ts';
import { DISTORTIONS, SPOILERS } from './distortions.ts';
import { examineEverything, FOLDS, readEverything } from './everything.ts';
import {
  DEFAULT_DATA,
  examineAll,
  type LabelledPhoto,
  withoutOpinions,
} from './labelled-photos.ts';
import { markdownTable, perCent, type Rows } from './markdown.ts';
import {
  boxCurves,
  isCore,
  isWebApple,
  judgeAll,
  leafLevel,
  MEASURE_NAMES,
  meanAveragePrecision,
  verdictMeasures,
} from './measures.ts';
import { hasPython, runTrainer } from './python.ts';
import { renderReport } from './report.tsx';
import { coffeeLeaves, examplesIn, teachingCurve } from './teaching-curve.ts';

const { values } = parseArgs({
  options: {
    live: { type: 'boolean' },
    robustness: { type: 'boolean' },
    every: { type: 'string', default: '1' },
    data: { type: 'string', default: DEFAULT_DATA },
  },
});
const pass = values.live ? 'live' : 'still';

const scanner = await openScanner(pass);
const { manifest } = scanner;
const labelled = (await readEverything(values.data)).filter(
  (_, index) => index % Number(values.every) === 0,
);
const examined = await examineEverything(scanner, labelled);
const photos = judgeAll(manifest, examined);
const curves = boxCurves(manifest, photos);

const columns =
  pass === 'live' ? [photos] : [photos, judgeAll(manifest, examined.map(withoutOpinions))];
const measured = columns.map(
  (each): Record<string, number> => ({
    meanAveragePrecision: meanAveragePrecision(boxCurves(manifest, each)),
    ...verdictMeasures(each),
    ...awayMeasures(each),
    ...leafMeasures(each),
  }),
);
const NAMES = { meanAveragePrecision: 'Box mAP@50', ...MEASURE_NAMES, ...AWAY_NAMES };
const onTheWeb = photos.filter(isWebApple).map((photo) => Number(isRight(photo)));

const tables: Rows[] = [
  [
    ['Measure', ...(pass === 'live' ? ['Live'] : ['Still', 'DMN-YOLO alone'])],
    ...Object.entries(NAMES).map(([key, name]) => [name, ...measured.map((x) => perCent(x[key]!))]),
    [
      'Web photos right, 95% interval',
      intervalOf(resampledMeans(onTheWeb)).map(perCent).filter(Boolean).join(' to '),
    ],
    ['Photos for mAP@50', photos.filter(({ boxed }) => boxed).length],
    ['Photos for F1', photos.filter(isCore).length],
  ],
  [
    ['Disease', 'Precision', 'Recall', 'F1', 'Box AP@50'],
    ...DISEASES.map((disease) => {
      const { precision, recall, f1 } = leafLevel(photos.filter(isCore), disease);
      const curve = curves.get(disease);
      return [disease, ...[precision, recall, f1].map(perCent), curve ? perCent(mean(curve)) : ''];
    }),
  ],
];
if (values.robustness) {
  const { healthyClean, diseasedCalledClean } = MEASURE_NAMES;
  const rows: Rows = [['Under', 'Points of macro F1 lost', healthyClean, diseasedCalledClean]];
  for (const [name, distort] of Object.entries({ ...DISTORTIONS, ...SPOILERS })) {
    const distorted = judgeAll(
      manifest,
      await examineAll(scanner, labelled.filter(isCore), distort),
    );
    const under = verdictMeasures(distorted);
    const lost = measured[0]!.macroF1! - under.macroF1;
    rows.push([name, ...[lost, under.healthyClean, under.diseasedCalledClean].map(perCent)]);
  }
  tables.push(rows);
}

if (pass === 'still') {
  const home = examplesIn(manifest, examined.filter(isCore));
  const curveOf = async (by: Scanner, away: LabelledPhoto[], counts: number[]) =>
    teachingCurve(examplesIn(manifest, await examineAll(by, away)), home, counts);
  tables.push(await curveOf(scanner, coffeeLeaves(join(values.data, '../wild')), [0, 3, 5, 10]));
  const withoutKorea = join(FOLDS, 'without-korea');
  if (existsSync(withoutKorea)) {
    const korean = labelled.filter(({ source }) => source === 'korea');
    tables.push(
      await curveOf(await openScanner(pass, withoutKorea), korean, [0, 3, 5, 10, 20, 30]),
    );
  }
}

for (const rows of tables) console.log(markdownTable(rows));
const report = `reports/eval-${pass}.html`;
await mkdir('reports', { recursive: true });
// Gradients need PyTorch, which the figures do not.
const attention = hasPython() ? 'reports/xgrad-cam.jpg' : undefined;
if (attention) runTrainer('xgrad_cam', attention, '--data', values.data);
await writeFile(report, await renderReport(photos, curves, tables, attention));
console.log(`Curves, confusion and the worst errors: ${report}`);
