import { type RefObject, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { camera, detector, soughtNow } from '../../actions/services.ts';
import { HeldFrame } from '../../camera/held-frame.ts';
import type { Hint } from '../../live/coach.ts';
import type { Pace } from '../../live/pace.ts';
import { Viewfinder } from '../../live/viewfinder.ts';
import { describeFindings } from '../../locales/sentences.ts';
import { useWatch } from '../app/hooks.ts';
import { language } from '../app/language.ts';
import { type LiveFrame, runLiveLoop } from './live-loop.ts';
import { onScreen, paintOverlay } from './overlay.ts';

export interface Caption {
  text: string;
  hint: Hint | undefined;
}

/** A caption must hold for this many frames before it is shown. */
const FRAMES_TO_AGREE = 2;
/**
 * When the detector falls silent, its last boxes must not stay over a picture that has moved on.
 * Silent means that a frame is this late by the phone's own pace, which may be seconds a frame.
 */
const STALE_MS = 2500;

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export const useIsVisible = (): boolean =>
  useSyncExternalStore(onVisibilityChange, () => !document.hidden);

interface Options {
  isOn: boolean;
  /**
   * Hands-free: called once for each leaf, with the very frame that showed it. The sensor's photo
   * would come up to a second later, and show the next leaf. Undefined while no photo is wanted.
   */
  onNewLeaf: ((photo: Promise<Blob>) => void) | undefined;
}

export interface LiveView {
  caption: Caption | undefined;
  /** The leaf in view has been recorded by hand, so hands-free leaves it alone. */
  noteSaved(): void;
}

/** Runs the camera, the detector and the overlay. Only a changed caption goes through React. */
export function useViewfinder(
  video: RefObject<HTMLVideoElement | null>,
  canvas: RefObject<HTMLCanvasElement | null>,
  { isOn, onNewLeaf }: Options,
): LiveView {
  const status = useWatch(camera.status);
  const stream = status.state === 'on' ? status.stream : null;
  const isWanted = useIsVisible() && isOn;
  const [caption, setCaption] = useState<Caption>();
  const [viewfinder] = useState(() => new Viewfinder());
  const [held] = useState(() => new HeldFrame());
  const see = useEffectEvent((frame: LiveFrame) => {
    const view = viewfinder.see(frame, onNewLeaf !== undefined, performance.now());
    if (view.shouldFire) onNewLeaf?.(held.asPhoto());
    return view;
  });

  useEffect(() => {
    if (!isWanted) return;
    camera.setWanted(true);
    return () => camera.setWanted(false);
  }, [isWanted]);

  useEffect(() => {
    const [element, overlay] = [video.current, canvas.current];
    if (!element || !overlay || !stream || !isWanted) return;
    element.srcObject = stream;
    // Both are refused in low-power modes; the view then starts on the first tap.
    element.play().catch(() => {});
    const awake = navigator.wakeLock?.request().catch(() => undefined);

    let proposed = { key: '', frames: 0 };
    let shown: string | undefined;
    let staleTimer: number | undefined;
    let lastFrameAt = performance.now();
    function clear(): void {
      clearTimeout(staleTimer);
      shown = undefined;
      paintOverlay(overlay!, [], [], String);
      setCaption(undefined);
    }
    function show(frame: LiveFrame): Pace {
      const { t } = language.get();
      const { findings, leaves, hint, pace } = see(frame);
      const boxes = onScreen(frame, findings?.boxes ?? []);
      paintOverlay(overlay!, onScreen(frame, leaves), boxes, t.diseaseName);
      const text = findings ? describeFindings(t, { ...findings, sought: soughtNow() }) : t.looking;
      const key = `${text} ${hint}`;
      proposed = { key, frames: key === proposed.key ? proposed.frames + 1 : 1 };
      if (proposed.frames >= FRAMES_TO_AGREE && shown !== key) {
        shown = key;
        setCaption({ text, hint });
      }
      const tookMs = performance.now() - lastFrameAt;
      lastFrameAt += tookMs;
      clearTimeout(staleTimer);
      staleTimer = window.setTimeout(clear, tookMs + STALE_MS);
      return pace;
    }
    const stop = new AbortController();
    camera.watch(element, stop.signal);
    const onTurn = (): unknown => viewfinder.mayFireNext && held.take(element);
    void runLiveLoop(element, detector, { onTurn, onFrame: show }, stop.signal);
    return () => {
      stop.abort();
      clear();
      void awake?.then((lock) => lock?.release());
    };
  }, [video, canvas, stream, isWanted, viewfinder, held]);

  return { caption, noteSaved: () => viewfinder.noteSaved(performance.now()) };
}
