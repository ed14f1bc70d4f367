// npm run export [-- --data FOLDER]: exports the trained weights, calibrates them, and only then
// puts them in models/. With --staged it takes what `python -m models.training.export` left.
// With --live it renews the live pass alone.
import { existsSync } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { MODELS_FOLDER } from '../src/cli/paths.ts';
import { graphsOf } from '../src/domain/model.ts';
import { calibrate } from './evaluation/calibrate.ts';
import { DEFAULT_DATA } from './evaluation/labelled-photos.ts';
import { runTrainer } from './evaluation/python.ts';

const STAGING = '.cache/staged-model';

const { values } = parseArgs({
  options: {
    data: { type: 'string', default: DEFAULT_DATA },
    staged: { type: 'boolean' },
    live: { type: 'boolean', default: false },
  },
});
if (!values.staged || !existsSync(STAGING)) runTrainer('export', '--data', values.data);
const manifest = await calibrate(STAGING, values.data, values.live);
const { passes, secondOpinion = [] } = manifest;
const renewed = values.live ? [passes.live] : [passes.still, passes.live, secondOpinion].flat();
for (const { name } of graphsOf(...renewed))
  await copyFile(join(STAGING, name), join(MODELS_FOLDER, name));
await writeFile(join(MODELS_FOLDER, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
