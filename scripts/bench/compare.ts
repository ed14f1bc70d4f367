// npm run compare [-- HEADING]: trains, scores and times the rows of docs/comparison.md's tables.
// What is done is kept in .cache/comparison, so the same command resumes.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import buildAll from '../../e2e/support/build.ts';
import { withPhone } from '../../e2e/support/phone.ts';
import { openScanner } from '../../src/cli/scanner.ts';
import type { Backend } from '../../src/detector/backends.ts';
import { mean } from '../../src/domain/statistics.ts';
import { boxRates } from '../evaluation/average-precision.ts';
import { intervalOf, meanOfAps, resampledMaps } from '../evaluation/bootstrap.ts';
import { DEFAULT_DATA, examineAll, readValidationSet } from '../evaluation/labelled-photos.ts';
import { markdownTable, perCent } from '../evaluation/markdown.ts';
import { boxMatches } from '../evaluation/measures.ts';
import { runTrainer } from '../evaluation/python.ts';
import { quantile } from './measure.ts';

const FOLDER = '.cache/comparison';
const PAGE = 'docs/comparison.md';

// By heading. A row may have its paper's precision, recall, F1 and mAP@50, or its change's gain there.
const TABLES: Record<string, Record<string, string[]>> = {
  'At equal speed': {
    'live-shape': ['DMN-YOLO, live shape'],
    'yolo11-quarter': ['YOLO11n, 1/4 wide'],
    'yolo11-half': ['YOLO11n, 1/2 wide'],
  },
  'Against the papers': {
    'dmn-yolo': ['DMN-YOLO', '88.8, 87.9, 88.1, 93.2'],
    'no-mafpn': ['… without MAFPN', 'MAFPN adds 3.4'],
    'no-rephdwconv': ['… without RepHDWConv', 'RepHDWConv adds 1.0'],
    'no-decoder': ['… without the decoder and P2', 'The decoder adds 3.6'],
    'no-nwd': ['… without NWD', 'NWD adds 2.9'],
    'dense-yolov4': ['Dense-YOLOv4, 3/16 wide', '93.9, 98.1, 96.0, 91.2'],
    yolo11n: ['YOLO11n', '83.3, 84.5, 83.9, 88.2'],
  },
};

const fileOf = (row: string) => `${FOLDER}/${row}.zip`;

async function score(row: string) {
  const scanner = await openScanner('live', fileOf(row));
  const photos = (await readValidationSet(DEFAULT_DATA)).filter(({ boxed }) => boxed);
  const diseases = [...boxMatches(scanner.manifest, await examineAll(scanner, photos)).values()];
  const atEachThreshold = Array.from({ length: 99 }, (_, step) => {
    const rates = diseases.map((matches) => boxRates(matches, (step + 1) / 100));
    return ['precision', 'recall', 'f1'].map((name) => mean(rates.map((each) => each[name])));
  });
  return {
    rates: atEachThreshold.sort((a, b) => b[2] - a[2])[0],
    map: meanOfAps(diseases),
    resampled: resampledMaps(diseases),
    bytes: scanner.manifest.passes.live.files.float.bytes,
  };
}

async function scoresOf(row: string) {
  if (!existsSync(fileOf(row))) runTrainer('compare', row);
  const saved = `${FOLDER}/${row}.json`;
  if (!existsSync(saved) || statSync(saved).mtimeMs < statSync(fileOf(row)).mtimeMs)
    writeFileSync(saved, JSON.stringify(await score(row)));
  return JSON.parse(readFileSync(saved, 'utf8'));
}

/** Each row's median milliseconds, taking turns. */
const latencies = (rows: string[], backend: Backend, rounds: number) =>
  withPhone({ gpu: backend === 'webgpu' }, async (phone) => {
    const files = rows.map((row) => readFileSync(fileOf(row), 'base64'));
    const times = await phone.inHarness((args) => harness.timeModels(...args), [
      files,
      backend,
      rounds,
    ] as const);
    return times.map((each) => quantile(each, 0.5));
  });

const withInterval = (value: number, resampled: number[]) =>
  `${perCent(value)} (${intervalOf(resampled).map(perCent).join(' to ')})`.replaceAll('-', '−');

async function tableOf(described: Record<string, string[]>) {
  const rows = Object.keys(described);
  const scores: Awaited<ReturnType<typeof score>>[] = [];
  for (const row of rows) scores.push(await scoresOf(row));
  const [wasm, webgpu] = [await latencies(rows, 'wasm', 15), await latencies(rows, 'webgpu', 3)];
  const [ours] = scores;
  const headings = ['Model', 'Precision', 'Recall', 'F1', 'mAP@50', 'Against DMN-YOLO', 'MB'];
  const hasPapers = described[rows[0]].length > 1;
  return markdownTable([
    [...headings, 'WASM ms', 'WebGPU ms', ...(hasPapers ? ['Its paper, on other data'] : [])],
    ...Object.values(described).map(([name, ...claim], index) => {
      const { rates, map, resampled, bytes } = scores[index];
      const differences = resampled.map((value, at) => value - ours.resampled[at]);
      return [
        name,
        ...rates.map(perCent),
        withInterval(map, resampled),
        index === 0 ? '' : withInterval(map - ours.map, differences),
        (bytes / 1e6).toFixed(1),
        wasm[index].toFixed(1),
        Math.round(webgpu[index]),
        ...claim,
      ];
    }),
  ]);
}

const asked = process.argv.slice(2);
if (!asked.every((heading) => heading in TABLES))
  throw new Error(`The tables are: ${Object.keys(TABLES).join(', ')}.`);
await buildAll();
for (const heading of asked.length > 0 ? asked : Object.keys(TABLES)) {
  const table = await tableOf(TABLES[heading]);
  const old = new RegExp(`(?<=^## ${heading}\\n\\n)(\\|.*\\n)+`, 'm');
  writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(old, table));
  console.log(table);
}
execSync(`npx biome format --write ${PAGE}`);
