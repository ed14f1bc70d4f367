import type { Flaw } from '../domain/findings.ts';
import type { Rect, Size } from '../domain/geometry.ts';
import type { PassName } from '../domain/manifest.ts';
import type { Evidence } from './evidence.ts';
import type { Opinion } from './opinion.ts';

/** What the networks saw of one leaf. Its candidates may include some that lie beside it. */
export interface LeafSight extends Evidence {
  rect: Rect;
  opinion?: Opinion | undefined;
  flaw?: Flaw | undefined;
}

/** All that a pass saw of a picture, before any threshold. */
export interface Sight {
  pass: PassName;
  /** The main one first. Where none stands out it is the whole picture, which may prove no leaf. */
  leaves: LeafSight[];
}

/** A sight of a shrunken copy, in pixels of the original. */
export function enlarged(sight: Sight, copy: Size, original: Size): Sight {
  const across = original.width / copy.width;
  const down = original.height / copy.height;
  const grown = <T extends { rect: Rect }>(thing: T): T => {
    const { x, y, width, height } = thing.rect;
    const rect = { x: x * across, y: y * down, width: width * across, height: height * down };
    return { ...thing, rect };
  };
  const leaves = sight.leaves.map((leaf) => ({
    ...grown(leaf),
    candidates: leaf.candidates.map(grown),
    heat: leaf.heat && grown(leaf.heat),
    opinion: leaf.opinion && grown(leaf.opinion),
  }));
  return { ...sight, leaves };
}
