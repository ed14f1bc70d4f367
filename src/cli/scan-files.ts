import { fork } from 'node:child_process';
import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import type { LoadedModel } from './load-model.ts';
import { IS_BUILT } from './paths.ts';
import type { Scanned } from './results.ts';

// A photo to each core is quicker than all cores on one photo.

/** A process's first message. Each later one is a file's path. */
export interface Orders {
  loaded: LoadedModel;
  cores: number;
}

/** A failure is the model's, and the last answer. */
export type Answer = Scanned | { failure: string };

const PROGRAM = new URL(`scan-process.${IS_BUILT ? 'js' : 'ts'}`, import.meta.url);
/** Each holds a copy of the networks, and costs about two photos' time to start. */
const [MOST_PROCESSES, FILES_WORTH_A_PROCESS] = [8, 3];
/** Files that a process is given in advance, so that one slow photo holds up no other process. */
const AHEAD = 8;

function start(orders: Orders) {
  const child = fork(PROGRAM, { serialization: 'advanced' });
  const answers = on(child, 'message', { close: ['close'] });
  child.send(orders);
  async function answer(): Promise<Answer> {
    const { value, done } = await answers.next();
    if (done) throw new Error(`The scan was cut short (${child.signalCode ?? child.exitCode}).`);
    return value[0];
  }
  return { child, answer };
}

/** In the order of `files`. */
export async function* scanFiles(files: string[], loaded: LoadedModel): AsyncGenerator<Scanned> {
  const worthwhile = Math.ceil(files.length / FILES_WORTH_A_PROCESS);
  const count = Math.min(MOST_PROCESSES, availableParallelism(), worthwhile);
  const cores = Math.floor(availableParallelism() / count);
  const lanes = Array.from({ length: count }, () => start({ loaded, cores }));
  let sent = 0;
  try {
    for (const at of files.keys()) {
      for (; sent < Math.min(files.length, at + AHEAD * count); sent++)
        lanes[sent % count]!.child.send(files[sent]!);
      const answer = await lanes[at % count]!.answer();
      if ('failure' in answer) throw new Error(`${loaded.name}: ${answer.failure}`);
      yield answer;
    }
  } finally {
    for (const { child } of lanes) child.kill();
  }
}
