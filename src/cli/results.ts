import type { Findings } from '../domain/findings.ts';
import type { Size } from '../domain/geometry.ts';
import type { Manifest } from '../domain/manifest.ts';
import { Problem } from '../domain/problem.ts';
import type { Sight } from '../inference/sight.ts';
import { stillResult } from '../inference/still.ts';
import { allBoxes } from '../inference/weigh.ts';
import { en } from '../locales/en/index.ts';
import type { Lessons } from '../teaching/lessons.ts';
import { taught } from '../teaching/taught.ts';

type OrError<T> = { file: string } & ((Size & { takenAt: string | null } & T) | { error: string });
export type Scanned = OrError<{ sight: Sight }>;
export type Result = OrError<Findings>;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EACCES: 'You have no permission to read it.',
};

export function explain(error: unknown): string {
  if (error instanceof Problem) return en.problems[error.code](error.subject);
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FILE_ERRORS[code] ?? message;
}

/** `minScore` lists every box down to it, in place of those that the app would draw. */
export function resultOf(
  scanned: Scanned,
  manifest: Manifest,
  lessons: Lessons | undefined,
  minScore: number | undefined,
): Result {
  if ('error' in scanned) return scanned;
  const { sight, ...photo } = scanned;
  const { findings, details } = stillResult(manifest, sight);
  const result = {
    ...photo,
    ...(lessons ? taught(lessons, findings, details?.leaves ?? []) : findings),
  };
  if (minScore === undefined) return result;
  return { ...result, boxes: allBoxes(manifest, sight).filter(({ score }) => score >= minScore) };
}
