import { stat } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { soughtBy } from '../domain/model.ts';
import { findingId, findingNamed } from '../domain/own-findings.ts';
import { stillResult } from '../inference/still.ts';
import { en } from '../locales/en/index.ts';
import { type Example, exampleOf, LEAST_EXAMPLES, SOUND } from '../teaching/examples.ts';
import { type Lesson, type Lessons, learn } from '../teaching/lessons.ts';
import { findPhotos } from './find-photos.ts';
import type { LoadedModel } from './load-model.ts';
import { progressOf } from './progress.ts';
import { scanFiles } from './scan-files.ts';
import { warn } from './terminal.ts';

const HEALTHY = 'healthy';

/** Each photo's label, which is the name of its subfolder. */
async function labelsIn(folder: string, diseases: string[]): Promise<Map<string, string>> {
  if (!(await stat(folder).catch(() => undefined))?.isDirectory())
    throw new Error(`There is no folder ${folder}.`);
  const known = new Set([HEALTHY, ...diseases]);
  const labels = new Map<string, string>();
  for (const file of await findPhotos([folder])) {
    const [name = '', ...rest] = relative(folder, file).split(sep);
    if (rest.length === 0) {
      warn(`Left out ${file}: it is in no subfolder, so it has no label.`);
      continue;
    }
    const label = findingNamed(name, [...known], en.diseaseName) ?? findingId(name);
    if (label === null)
      throw new Error(
        `"${name}" cannot be a label. Rename that subfolder, with 1 to 40 letters and digits.`,
      );
    known.add(label);
    labels.set(file, label);
  }
  if (labels.size === 0) throw new Error(`${folder} has no subfolder with photos in it.`);
  return labels;
}

function describe({ label, examples, rightBefore, rightAfter, isActive }: Lesson): string {
  const name = label === SOUND ? HEALTHY : label;
  if (examples < LEAST_EXAMPLES)
    return `${name}: needs ${LEAST_EXAMPLES} examples, and has ${examples}`;
  const right = `${name}: ${rightAfter} of ${examples} examples right, each judged without itself`;
  return `${right} (${isActive ? `${rightBefore} before` : 'not taught, as that would gain nothing'})`;
}

/** Teaches as the app does, from the main leaf of each photo. Says on standard error how it went. */
export async function learnFrom(folder: string, loaded: LoadedModel): Promise<Lessons> {
  const { manifest } = loaded;
  const labels = await labelsIn(folder, Object.keys(soughtBy(manifest)));
  const progress = progressOf(labels.size);
  const examples: Example[] = [];
  let done = 0;
  for await (const scanned of scanFiles([...labels.keys()], loaded)) {
    const { file } = scanned;
    progress.hide();
    if ('error' in scanned) {
      warn(`Left out ${file}: ${scanned.error}`);
      process.exitCode = 1;
    } else {
      const { findings, details } = stillResult(manifest, scanned.sight);
      const [leaf, label] = [findings.leaves[0], labels.get(file)!];
      if (leaf && !details)
        throw new Error('--examples needs a second opinion, which this model lacks.');
      if (!leaf) warn(`Left out ${file}: no leaf was found in it.`);
      else
        examples.push(
          exampleOf(file, label === HEALTHY ? [] : [label], leaf, details!.leaves[0]!.features!),
        );
    }
    progress.show(++done);
  }
  progress.hide();
  if (examples.length === 0) throw new Error(`No photo in ${folder} shows a leaf.`);
  const lessons = learn(examples);
  for (const lesson of lessons.labels) if (lesson.examples > 0) warn(describe(lesson));
  return lessons;
}
