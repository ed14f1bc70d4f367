import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const PYTHON = '.cache/python/bin/python';

export const hasPython = (): boolean => existsSync(PYTHON);

/** Runs a module of the trainer, setting its environment up first if need be. */
export function runTrainer(module: string, ...args: string[]): void {
  // Standard output is kept for results.
  const run = (program: string, ...rest: string[]): unknown =>
    execFileSync(program, rest, { stdio: ['ignore', 2, 2] });
  if (!hasPython()) run('scripts/python.sh');
  run(PYTHON, '-X', 'utf8', '-W', 'ignore', '-m', `models.training.${module}`, ...args);
}
