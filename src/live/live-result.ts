import type { Findings, Flaw } from '../domain/findings.ts';
import type { Size } from '../domain/geometry.ts';
import type { Pixels } from '../inference/resample.ts';

export interface LiveResult {
  size: Size;
  findings: Findings;
  /** Whatever the verdict. */
  flaw: Flaw | undefined;
  glimpse: Pixels;
}
