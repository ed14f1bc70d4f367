import type { Findings, Flaw } from '../domain/findings.ts';
import type { Size } from '../domain/geometry.ts';
import type { Pixels } from '../inference/resample.ts';

export interface LiveResult {
  size: Size;
  findings: Findings;
  /** The main leaf's, whatever its verdict; with no leaf, the frame's. */
  flaw: Flaw | undefined;
  glimpse: Pixels;
}
