import type { Detector } from '../../detector/detector.ts';
import {
  around,
  centreOf,
  type Rect,
  roundedToPixels,
  scaled,
  whole,
} from '../../domain/geometry.ts';
import type { Pixels } from '../../inference/resample.ts';
import type { LiveResult } from '../../live/live-result.ts';
import { hasChanged, type Pace } from '../../live/pace.ts';

/** The wait between frames that have no leaf. */
const REST_MS = 300;
/** A still picture gets a look this often, and only one in so many is the network's. */
const [PEEK_MS, PEEKS] = [120, 4];

export interface LiveFrame extends LiveResult {
  /** Where the examined picture lies in the video element, in CSS pixels. */
  shownAt: Rect;
}

/** A desktop's wide camera on a tall screen would lose most of its picture to the crop. */
function fitOf(video: HTMLVideoElement): 'cover' | 'contain' {
  const isWide = video.videoWidth > video.videoHeight;
  return isWide === video.clientWidth > video.clientHeight ? 'cover' : 'contain';
}

/** The part of the frame that is on screen, so that nothing is reported which the user cannot see. */
function visiblePart(video: HTMLVideoElement): { source: Rect; shownAt: Rect } {
  const frame = whole({ width: video.videoWidth, height: video.videoHeight });
  const view = whole({ width: video.clientWidth, height: video.clientHeight });
  const ratios = [view.width / frame.width, view.height / frame.height];
  video.style.objectFit = fitOf(video);
  if (fitOf(video) === 'contain') {
    return { source: frame, shownAt: around(centreOf(view), scaled(frame, Math.min(...ratios))) };
  }
  const source = around(centreOf(frame), scaled(view, 1 / Math.max(...ratios)));
  return { source: roundedToPixels(source), shownAt: view };
}

const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

type Eyes = Pick<Detector, 'live' | 'peek'>;

async function untilChanged(
  video: HTMLVideoElement,
  eyes: Eyes,
  seen: Pixels,
  signal: AbortSignal,
): Promise<void> {
  for (let peeks = 1; peeks <= PEEKS; peeks++) {
    await sleep(PEEK_MS);
    if (signal.aborted || peeks === PEEKS) return;
    const glimpse = await eyes.peek(video, visiblePart(video).source);
    if (glimpse && hasChanged(seen, glimpse)) return;
  }
}

interface Listeners {
  /** The frame that `video` shows now is the next to be examined. */
  onTurn(): void;
  onFrame(frame: LiveFrame): Pace;
}

/** One frame at a time, always the newest, at the pace that `onFrame` asks for, until `signal` aborts. */
export async function runLiveLoop(
  video: HTMLVideoElement,
  eyes: Eyes,
  { onTurn, onFrame }: Listeners,
  signal: AbortSignal,
): Promise<void> {
  const nextFrame = () => new Promise((resolve) => video.requestVideoFrameCallback(resolve));
  // The detector and the camera each mend themselves, and report what they cannot mend.
  const backOff = (): Promise<void> => sleep(REST_MS);
  let fresh = nextFrame();
  while (!signal.aborted) {
    await fresh;
    // Asked for now, so that a frame which arrives while this one is examined costs no wait.
    fresh = nextFrame();
    const { source, shownAt } = visiblePart(video);
    const result = await eyes.live(video, source, onTurn).catch(backOff);
    if (!result || signal.aborted) continue;
    const pace = onFrame({ ...result, shownAt });
    if (pace === 'later') await sleep(REST_MS);
    if (pace === 'on-change')
      await untilChanged(video, eyes, result.glimpse, signal).catch(backOff);
  }
}
