import { type Remote, wrap } from 'comlink';
import { type Backend, isOnGpu } from './backends.ts';
import type { DetectorWorker } from './worker.ts';

/** A GPU's first start compiles every shader. */
const startLimitMs = (backend: Backend): number => (isOnGpu(backend) ? 60_000 : 20_000);
const CALL_LIMIT_MS = 15_000;

export class WrongAnswer extends Error {}

/** One worker on one backend. Calls take turns, and each rejects if the worker dies or hangs. */
export class Session {
  readonly backend: Backend;
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly remote = wrap<DetectorWorker>(this.worker);
  private queue: Promise<unknown> = Promise.resolve();
  private ended: Error | undefined;
  private rejectCall: ((error: Error) => void) | undefined;

  private constructor(backend: Backend) {
    this.backend = backend;
    this.worker.onerror = ({ message }) => this.close(message || 'The worker did not load.');
  }

  static async start(backend: Backend, root: string): Promise<Session> {
    const session = new Session(backend);
    try {
      if (await session.call((worker) => worker.start(backend, root), startLimitMs(backend)))
        return session;
      throw new WrongAnswer(`${backend} failed the known-answer test.`);
    } catch (error) {
      session.close();
      throw error;
    }
  }

  call<T>(work: (worker: Remote<DetectorWorker>) => Promise<T>, limit = CALL_LIMIT_MS): Promise<T> {
    const result = this.queue.then(() => {
      if (this.ended) throw this.ended;
      const timer = setTimeout(() => this.close('The worker did not answer.'), limit);
      return new Promise<T>((resolve, reject) => {
        this.rejectCall = reject;
        work(this.remote).then(resolve, reject);
      }).finally(() => clearTimeout(timer));
    });
    this.queue = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }

  close(reason = 'The worker was closed.'): void {
    this.ended ??= new Error(reason);
    this.worker.terminate();
    this.rejectCall?.(this.ended);
  }
}
