import type { Box, Findings } from '../domain/findings.ts';
import type { Rect } from '../domain/geometry.ts';
import { type Hint, hintFor } from './coach.ts';
import type { FollowedLeaf } from './followed-leaf.ts';
import { Follower } from './follower.ts';
import { HandsFree } from './hands-free.ts';
import type { LiveResult } from './live-result.ts';
import { type Pace, Pacer } from './pace.ts';

/** What several frames agree on. */
export interface Agreed extends Pick<Findings, 'verdict' | 'diseases' | 'possible' | 'crowded'> {
  boxes: Box[];
}

/** What to show and do after a frame, in pixels of that frame. */
export interface View {
  /** Undefined while every leaf in view is too new to speak of. */
  findings: Agreed | undefined;
  leaves: Rect[];
  hint: Hint | undefined;
  shouldFire: boolean;
  pace: Pace;
}

/** A tap can come before the first frame of its leaf, but the next leaf takes longer than this. */
const SAME_MOMENT_MS = 400;
const WORST_FIRST = ['diseased', 'unsure', 'clean'] as const;

function agreedOn(leaves: FollowedLeaf[]): Agreed | undefined {
  const worst = WORST_FIRST.find((each) => leaves.some(({ verdict }) => verdict === each));
  if (leaves.length > 0 && !worst) return undefined;
  const diseases = leaves.flatMap((leaf) => leaf.diseases);
  return {
    verdict: worst ?? 'no-leaf',
    diseases: [...new Map(diseases.map((each) => [each.id, each])).values()],
    boxes: leaves.flatMap(({ boxes }) => boxes),
    possible: [],
    crowded: leaves.some(({ latest }) => latest.leaf.crowded),
  };
}

/** Turns the detector's frames, one by one, into a steady view. */
export class Viewfinder {
  private readonly follower = new Follower();
  private readonly handsFree = new HandsFree();
  private readonly pacer = new Pacer();
  private main: FollowedLeaf | undefined;
  private savedAt = Number.NEGATIVE_INFINITY;

  /** Hands-free fires only on a frame that follows one after which this held. */
  get mayFireNext(): boolean {
    return this.handsFree.isWaiting;
  }

  /** `mayFire` says that hands-free is on, and that a photo can be taken now. */
  see(frame: LiveResult, mayFire: boolean, now: number): View {
    const scene = this.follower.see(frame);
    const { leaves } = scene;
    const hint = hintFor(frame);
    this.main = leaves[0];
    if (this.main && now - this.savedAt < SAME_MOMENT_MS) this.handsFree.noteSaved(this.main);
    const shouldFire = this.handsFree.shouldFire(scene, mayFire && !hint, now);
    const isBusy = this.handsFree.isWaiting || leaves.some(({ isSettled }) => !isSettled);
    return {
      findings: agreedOn(leaves),
      leaves: leaves.filter(({ verdict }) => verdict).map(({ rect }) => rect),
      hint,
      shouldFire,
      pace: this.pacer.after(frame.glimpse, leaves.length > 0, isBusy),
    };
  }

  /** The leaf in view has been recorded by hand. */
  noteSaved(now: number): void {
    this.savedAt = now;
    if (this.main) this.handsFree.noteSaved(this.main);
  }
}
