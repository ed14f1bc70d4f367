// What `scan-files.ts` starts: it opens the model, and then answers each file with what it saw.
import { on } from 'node:events';
import { explain } from './results.ts';
import { fastest, webAssembly } from './runtime.ts';
import { scanFile } from './scan.ts';
import type { Answer, Orders } from './scan-files.ts';
import { scannerOf } from './scanner.ts';

const messages = on(process, 'message');
process.on('disconnect', () => process.exit());
// It fails only when nobody is left to tell.
const answer = (message: Answer): unknown => process.send!(message, () => {});

const { loaded, cores }: Orders = (await messages.next()).value![0];
try {
  // Somebody else's graph stays in the sandbox.
  const scanner = await scannerOf(loaded, loaded.isBuiltIn ? fastest : webAssembly, cores);
  for await (const [file] of messages) answer(await scanFile(file, scanner));
} catch (error) {
  answer({ failure: explain(error) });
}
