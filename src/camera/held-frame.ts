import { resizeCanvas } from '../lib/canvas-size.ts';

/** One frame of the camera, kept at full size in case it is to be saved. */
export class HeldFrame {
  private readonly canvas = new OffscreenCanvas(1, 1);

  take(video: HTMLVideoElement): this {
    resizeCanvas(this.canvas, video.videoWidth, video.videoHeight);
    this.canvas.getContext('2d')!.drawImage(video, 0, 0);
    return this;
  }

  asPhoto(): Promise<Blob> {
    return this.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
  }
}
