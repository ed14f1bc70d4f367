import { type Remote, wrap } from 'comlink';
import { takingTurns } from '../lib/turns.ts';
import type { Backend } from './backends.ts';

const START_LIMIT_MS: Record<Backend, number> = {
  // A GPU's first start compiles every shader.
  webgpu: 60_000,
  'webgpu-asyncify': 60_000,
  'wasm-threads': 20_000,
  // The last resort: giving up on a slow phone would leave it with nothing.
  wasm: 180_000,
};
/** A call may take this long, or on a slow phone twice what its start took. */
const CALL_LIMIT_MS = 15_000;

/** While one worker compiles its shaders, the GPU answers no other. */
const starting = new Set<object>();

/** One worker on one backend. Calls take turns, and each rejects if the worker dies or hangs. */
export class Channel<Api> {
  readonly backend: Backend;
  private readonly worker: Worker;
  private readonly remote: Remote<Api>;
  private readonly inTurn = takingTurns();
  private limitMs: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private ended: Error | undefined;
  private rejectCall: ((error: Error) => void) | undefined;

  protected constructor(backend: Backend, worker: Worker) {
    this.backend = backend;
    this.worker = worker;
    this.remote = wrap<Api>(worker);
    this.limitMs = START_LIMIT_MS[backend];
    worker.onerror = ({ message }) => this.close(message || 'The worker did not load.');
  }

  call<T>(work: (worker: Remote<Api>) => Promise<T>): Promise<T> {
    return this.inTurn(() => {
      if (this.ended) throw this.ended;
      this.startClock();
      return new Promise<T>((resolve, reject) => {
        this.rejectCall = reject;
        work(this.remote).then(resolve, reject);
      }).finally(() => clearTimeout(this.timer));
    });
  }

  close(reason = 'The worker was closed.'): void {
    this.ended ??= new Error(reason);
    this.worker.terminate();
    this.rejectCall?.(this.ended);
  }

  /** `start` resolves to whether the worker passed its known-answer test. */
  protected async begin(start: () => Promise<boolean>): Promise<this> {
    const started = performance.now();
    starting.add(this);
    try {
      if (!(await start())) throw new Error(`${this.backend} failed the known-answer test.`);
    } catch (error) {
      this.close();
      throw error;
    } finally {
      starting.delete(this);
    }
    this.limitMs = Math.max(CALL_LIMIT_MS, 2 * (performance.now() - started));
    return this;
  }

  /** Stops the current call's clock while its worker waits for `work`. */
  protected offTheClock<T>(work: Promise<T>): Promise<T> {
    clearTimeout(this.timer);
    return work.finally(() => this.startClock());
  }

  private startClock(): void {
    clearTimeout(this.timer);
    const isHeldUp = (): boolean => starting.size > 0 && !starting.has(this);
    this.timer = setTimeout(
      () => (isHeldUp() ? this.startClock() : this.close('The worker did not answer.')),
      this.limitMs,
    );
  }
}
