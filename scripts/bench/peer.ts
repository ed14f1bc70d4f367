import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { PEER_FOLDER } from '../../e2e/support/phone.ts';
import { MODEL } from '../../src/domain/model.ts';
import { runTrainer } from '../evaluation/python.ts';

/** The tuned peer has the live model's input, so it is made again when that changes. */
export function makePeer() {
  const { width, height } = MODEL.passes.live.input;
  const stamp = `${PEER_FOLDER}/made-for`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === `${width} ${height}`) return;
  runTrainer('peer', PEER_FOLDER);
  writeFileSync(stamp, `${width} ${height}`);
}
