import type { Flaw } from '../domain/findings.ts';
import type { LiveResult } from './live-result.ts';

export type Hint = Flaw | 'far';

/** The leaf's longer side, as a share of the frame's. */
const FAR = 0.25;

/** What the scout can do for a better picture. */
export function hintFor({ findings, flaw, size }: LiveResult): Hint | undefined {
  const [leaf] = findings.leaves;
  if (flaw === 'dark') return flaw;
  if (!leaf) return findings.far ? 'far' : undefined;
  return Math.max(leaf.width, leaf.height) < FAR * Math.max(size.width, size.height) ? 'far' : flaw;
}
