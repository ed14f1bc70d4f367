import { parseArgs } from 'node:util';
import { MODEL, soughtBy } from '../domain/model.ts';
import { learnFrom } from './examples.ts';
import { findPhotos } from './find-photos.ts';
import { loadModel } from './load-model.ts';
import { numberBetween } from './options.ts';
import { csv, json, table } from './print.ts';
import { progressOf } from './progress.ts';
import { explain, resultOf } from './results.ts';
import { scanFiles } from './scan-files.ts';
import { summary } from './summary.ts';
import { print } from './terminal.ts';

function readOptions(args: string[]) {
  const { values, positionals: paths } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: 'boolean' },
      csv: { type: 'boolean' },
      summary: { type: 'boolean' },
      live: { type: 'boolean' },
      examples: { type: 'string' },
      model: { type: 'string' },
      'min-score': { type: 'string' },
    },
  });
  if (paths.length === 0) throw new Error('Name at least one photo or folder to scan.');
  if (values.json && values.csv) throw new Error('Choose one of --json and --csv.');
  if (values.live && values.examples !== undefined)
    throw new Error('Examples teach the pass for stills, so --examples cannot go with --live.');
  const least = values['min-score'];
  return {
    ...values,
    paths,
    pass: values.live ? 'live' : 'still',
    form: values.json ? 'json' : values.csv ? 'csv' : 'table',
    minScore: least === undefined ? undefined : numberBetween('--min-score', least, 0, 1),
  } as const;
}

export async function scanCommand(args: string[]): Promise<void> {
  const { paths, pass, form, model, examples, minScore, ...options } = readOptions(args);
  const files = await findPhotos(paths);
  if (files.length === 0) throw new Error(`There are no photos in ${paths.join(', ')}.`);
  const loaded = await loadModel(pass, model).catch((error) => {
    throw new Error(`${model ?? MODEL.name}: ${explain(error)}`);
  });
  const lessons = examples === undefined ? undefined : await learnFrom(examples, loaded);

  const sought = soughtBy(loaded.manifest);
  const format = options.summary
    ? summary(form, Object.keys(sought))
    : { json, csv, table: table(files, sought) }[form];
  const progress = progressOf(files.length);
  let done = 0;
  for await (const scanned of scanFiles(files, loaded)) {
    if ('error' in scanned) process.exitCode = 1;
    const result = resultOf(scanned, loaded.manifest, lessons, minScore);
    progress.hide();
    // Only now, so that a model which does not run prints nothing.
    if (done === 0) await print(format.opening);
    await print(format.entry(result, done));
    progress.show(++done);
  }
  progress.hide();
  await print(format.closing());
}
