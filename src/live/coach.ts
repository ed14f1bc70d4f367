import { DARK } from '../inference/flaws.ts';
import type { LiveResult } from './live-result.ts';

export type Hint = 'dark' | 'blurred' | 'far';

const BLURRED = 0.16;
/** The leaf's longer side, as a share of the frame's. */
const FAR = 0.25;

/** What the scout can do for a better picture. */
export function hintFor({ findings, quality, size }: LiveResult): Hint | undefined {
  const [leaf] = findings.leaves;
  if (quality.brightness < DARK) return 'dark';
  if (!leaf) return findings.far ? 'far' : undefined;
  if (Math.max(leaf.width, leaf.height) < FAR * Math.max(size.width, size.height)) return 'far';
  return quality.sharpness < BLURRED ? 'blurred' : undefined;
}
