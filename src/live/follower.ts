import { centreOf, iou, type Point, type Rect, scaled } from '../domain/geometry.ts';
import { FollowedLeaf, type Sighting } from './followed-leaf.ts';
import type { LiveResult } from './live-result.ts';
import { ALIKE, likeness, patternAt, type Texture, textureOf } from './pattern.ts';

/** What is in view after a frame. */
export interface Scene {
  /** The main one first. */
  leaves: FollowedLeaf[];
  /** The main leaf, if this very frame shows it. */
  main: FollowedLeaf | undefined;
  texture: Texture;
}

/** A leaf that the detector misses stays on screen for this many frames, and is known for more. */
const [SHOWN_MISSES, KNOWN_MISSES] = [1, 6];
/** A sighting is compared with this many leaves at most, the nearest first. */
const CANDIDATES = 3;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function isSame({ latest: { pattern } }: FollowedLeaf, rect: Rect, texture: Texture): boolean {
  const fitsAt = (place: Rect): boolean => likeness(pattern, texture, centreOf(place)) >= ALIKE;
  // The detector may box now a part of a leaf that has not moved, and now all of it.
  return fitsAt(rect) || (iou(pattern.rect, rect) > 0.3 && fitsAt(pattern.rect));
}

/** Tells which leaf of one frame is which of the frames before. */
export class Follower {
  private known: FollowedLeaf[] = [];

  see({ findings, size, glimpse }: LiveResult): Scene {
    const texture = textureOf(glimpse);
    const unseen = new Set(this.known);
    const seen = findings.leaves.map((leaf, index) => {
      const pattern = patternAt(texture, scaled(leaf, glimpse.width / size.width));
      const boxes = findings.boxes.filter((box) => (box.leaf ?? 0) === index);
      const sighting: Sighting = { leaf, boxes, pattern };
      const awayOf = ({ rect }: FollowedLeaf): number => distance(centreOf(rect), centreOf(leaf));
      const same = [...unseen]
        .sort((a, b) => awayOf(a) - awayOf(b))
        .slice(0, CANDIDATES)
        .find((known) => isSame(known, pattern.rect, texture));
      if (!same) return new FollowedLeaf(sighting);
      unseen.delete(same);
      same.see(sighting);
      return same;
    });
    const missed = [...unseen].filter((leaf) => ++leaf.misses <= KNOWN_MISSES);
    this.known = [...seen, ...missed];

    // A name must not linger over the leaf that has taken another's place.
    const isStillThere = ({ misses, latest: { pattern } }: FollowedLeaf): boolean =>
      misses <= SHOWN_MISSES && likeness(pattern, texture, centreOf(pattern.rect)) >= ALIKE;
    return { leaves: [...seen, ...missed.filter(isStillThere)], main: seen[0], texture };
  }
}
