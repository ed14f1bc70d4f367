import { isWebKit } from '../lib/browser.ts';
import { HeldFrame } from './held-frame.ts';

const PHOTO_LIMIT_MS = 2500;

/** The sensor's full-size photo, or else the frame that `video` showed at the tap. */
export async function takePhoto(video: HTMLVideoElement, track: MediaStreamTrack): Promise<Blob> {
  const shown = new HeldFrame().take(video);
  // WebKit's photo is no larger than the frame, comes later, and may lie on its side.
  if (isWebKit()) return shown.asPhoto();
  const full = async (): Promise<Blob> => new ImageCapture(track).takePhoto();
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, PHOTO_LIMIT_MS));
  return (await Promise.race([full().catch(() => undefined), tooSlow])) ?? shown.asPhoto();
}
