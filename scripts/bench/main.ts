// npm run bench [-- PART...]; or, for live frames alone, as data: npm run -s bench -- --json
import { inspect, parseArgs } from 'node:util';
import buildAll from '../../e2e/support/build.ts';
import { hasSharedPhotos } from '../../src/testing/programs.ts';
import { downloads, responsiveness } from './app.ts';
import { commandLine } from './command-line.ts';
import { liveFrames, liveMemory } from './live.ts';
import { roundCpu } from './round.ts';
import { SEASONS } from './season.ts';
import { scale } from './storage.ts';

const PARTS = {
  live: liveFrames,
  responsiveness,
  downloads,
  round: () => roundCpu(),
  scan: commandLine,
  scale,
  ...SEASONS,
  memory: liveMemory,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean' } },
});
if (!hasSharedPhotos) throw new Error('The benchmark needs the real photos in ../shared/photos.');
if (!positionals.every((name) => name in PARTS))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
await buildAll();

if (values.json) console.log(JSON.stringify(await liveFrames()));
else {
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    console.log(name, inspect(await PARTS[name](), { depth: 4, breakLength: 120 }));
  }
}
