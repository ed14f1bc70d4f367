import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PEER_FOLDER } from '../../e2e/support/phone.ts';
import { sum } from '../../src/domain/statistics.ts';
import { PYTHON } from '../evaluation/python.ts';
import { REAL_LEAVES, round, timed } from './measure.ts';
import { makePeer } from './peer.ts';

const PEER = resolve(PEER_FOLDER);
const OURS = ['node', 'dist/cli/main.js', 'scan', '--json'];
const THEIRS = [PYTHON, `${PEER}/site/bin/yolo`, 'predict', `model=${PEER}/stock.pt`, 'save=False'];
const ENVIRONMENT = { PYTHONPATH: `${PEER}/site`, YOLO_CONFIG_DIR: PEER, YOLO_OFFLINE: '1' };

/** In kilobytes, with the processes that it started. One that has ended counts for nothing. */
function peakOf(pid: string): number {
  try {
    const [, peak = 0] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return sum([Number(peak), ...children.map(peakOf)]);
  } catch {
    return 0;
  }
}

/** From the program's start to its end. */
async function run([program, ...args]: string[]) {
  const child = spawn(program, args, {
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, ...ENVIRONMENT },
  });
  let peakKilobytes = 0;
  child.stdout.on('data', () => {
    peakKilobytes = Math.max(peakKilobytes, peakOf(String(child.pid)));
  });
  const seconds = (await timed(() => once(child, 'close'))) / 1000;
  if (child.exitCode !== 0) throw new Error(`${args.join(' ')} failed.`);
  return { seconds: round(seconds), peakMB: Math.round(peakKilobytes / 1000) };
}

async function scanning(count: number) {
  const folder = mkdtempSync(join(tmpdir(), 'leaf-scout-'));
  try {
    for (let at = 0; at < count; at++)
      copyFileSync(REAL_LEAVES[at % REAL_LEAVES.length], join(folder, `${at}.jpg`));
    const ours = await run([...OURS, folder]);
    const live = await run([...OURS, '--live', folder]);
    const yoloPredict = await run([...THEIRS, `source=${folder}`]);
    return { vsYoloPredict: round(yoloPredict.seconds / ours.seconds, 2), ours, live, yoloPredict };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function commandLine() {
  makePeer();
  return { '5 photos': await scanning(5), '60 photos': await scanning(60) };
}
