import { proxy, type Remote, transfer } from 'comlink';
import type { Rect, Size } from '../domain/geometry.ts';
import type { Manifest } from '../domain/manifest.ts';
import type { Pixels } from '../inference/resample.ts';
import type { StillResult } from '../inference/still.ts';
import { type Grabbed, grab } from '../live/frame.ts';
import type { LiveResult } from '../live/live-result.ts';
import { type Backend, isOnGpu } from './backends.ts';
import { detectCapabilities } from './capabilities.ts';
import { Channel } from './channel.ts';
import { blaming } from './crash-watch.ts';
import { OpinionFailed, type OpinionSession } from './opinion-session.ts';
import type { DetectorWorker } from './worker.ts';

const TIMED_RUNS = 5;

/** DMN-YOLO in a worker. */
export class Session extends Channel<DetectorWorker> {
  readonly model: Manifest;

  private constructor(backend: Backend, model: Manifest) {
    super(backend, new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    this.model = model;
  }

  /** In half precision where the GPU has it, if that passes the known-answer test. */
  static async start(backend: Backend, root: string, model: Manifest): Promise<Session> {
    const begin = (inHalf: boolean): Promise<Session> => {
      const session = new Session(backend, model);
      return session.begin(() =>
        session.infer((worker) => worker.start(backend, root, model, inHalf)),
      );
    };
    const hasHalf = isOnGpu(backend) && model.passes.live.files.float.half;
    if (!hasHalf || !(await detectCapabilities()).half) return begin(false);
    return begin(true).catch((error) => {
      console.warn('The detector did not start in half precision.', error);
      return begin(false);
    });
  }

  /** The frame is taken when its turn has come, as `onTurn` is told. Null if there is none. */
  live(video: HTMLVideoElement, part: Rect, onTurn?: () => void): Promise<LiveResult | null> {
    return this.infer((worker) => {
      onTurn?.();
      return this.sendFrame(video, part, worker.live);
    });
  }

  peek(video: HTMLVideoElement, part: Rect): Promise<Pixels | null> {
    return this.call((worker) => this.sendFrame(video, part, worker.peek));
  }

  /** `photo` may be a shrunken copy of one of `fullSize`. */
  async still(photo: ImageBitmap, fullSize: Size, second?: OpinionSession): Promise<StillResult> {
    const copy = await createImageBitmap(photo);
    const opine = second && proxy((planes: Float32Array) => this.offTheClock(second.run(planes)));
    return this.infer((worker) => worker.still(transfer(copy, [copy]), fullSize, opine)).catch(
      (cause) => {
        // An error loses its class on its way through the worker.
        throw second?.hasFailed
          ? new OpinionFailed('The second opinion failed.', { cause })
          : cause;
      },
    );
  }

  /** The median time of a frame, in milliseconds. */
  async time(): Promise<number> {
    const times: number[] = [];
    while (times.length < TIMED_RUNS) {
      const started = performance.now();
      await this.infer((worker) => worker.rehearse());
      times.push(performance.now() - started);
    }
    return times.sort((a, b) => a - b)[Math.floor(TIMED_RUNS / 2)]!;
  }

  private infer<T>(work: (worker: Remote<DetectorWorker>) => Promise<T>): Promise<T> {
    return blaming(this.backend, () => this.call(work));
  }

  private async sendFrame<T>(
    video: HTMLVideoElement,
    part: Rect,
    send: (grabbed: Grabbed) => Promise<T>,
  ): Promise<T | null> {
    const { input } = this.model.passes.live;
    // A camera that has stopped is no fault of the backend.
    const grabbed = await grab(video, part, input, isOnGpu(this.backend)).catch(() => null);
    return grabbed && send(transfer(grabbed, [grabbed.picture]));
  }
}
