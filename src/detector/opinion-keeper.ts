import type { Manifest } from '../domain/manifest.ts';
import { Problem } from '../domain/problem.ts';
import { Observable } from '../lib/observable.ts';
import { AssetStore, SHIPS_SECOND_OPINION } from './assets.ts';
import { isResting, strike } from './backend-memory.ts';
import { type Backend, opinionAssetsFor } from './backends.ts';
import { OpinionSession } from './opinion-session.ts';

export type OpinionStatus =
  | { state: 'none' | 'ready' }
  | { state: 'downloading'; share: number }
  | { state: 'failed'; problem: Problem };

interface Detecting {
  backend: Backend;
  model: Manifest;
}

/** With no live frame or still for this long, the camera has been left. */
const IDLE_MS = 8000;
/** Opening it holds up the live frames, so enough of them to name a leaf go first. */
const FRAMES_FIRST = 5;

/** Fetches the second opinion behind the detector's back, and keeps it open only while in use. */
export class OpinionKeeper {
  /** `ready` means that its files are on the phone; `none`, that the model has no second opinion. */
  readonly status = new Observable<OpinionStatus>({ state: 'none' });
  private readonly root: string;
  private readonly assets: AssetStore;
  private detecting: Detecting | undefined;
  private fetching: Promise<void> = Promise.resolve();
  private session: Promise<OpinionSession | undefined> | undefined;
  private borrowers = 0;
  private frames = 0;
  private idle: ReturnType<typeof setTimeout> | undefined;

  constructor(root: string) {
    this.root = root;
    this.assets = new AssetStore(root);
    const retry = (): unknown =>
      this.status.get().state === 'failed' && this.detecting && this.follow(this.detecting);
    addEventListener('online', retry);
    document.addEventListener('visibilitychange', () => document.hidden || retry());
  }

  /** Goes where the detector has gone. */
  follow({ backend, model }: Detecting): void {
    const wanted = SHIPS_SECOND_OPINION && model.secondOpinion ? { backend, model } : undefined;
    this.detecting = wanted;
    this.release();
    const report = (status: OpinionStatus): void => {
      if (this.detecting === wanted) this.status.set(status);
    };
    if (!wanted) {
      report({ state: 'none' });
      return;
    }
    if (this.status.get().state !== 'ready') report({ state: 'downloading', share: 0 });
    const onProgress = (share: number): void => report({ state: 'downloading', share });
    this.fetching = this.fetching
      .then(() => this.assets.download(opinionAssetsFor(backend), onProgress))
      .then(
        () => report({ state: 'ready' }),
        (problem) => report({ state: 'failed', problem }),
      );
  }

  /** Opens it ahead of the next still, or keeps it open. Called for each frame. */
  keepOpen(): void {
    const isDue = this.session || ++this.frames >= FRAMES_FIRST;
    if (isDue && this.status.get().state === 'ready') void this.wake();
  }

  private async wake(): Promise<OpinionSession | undefined> {
    clearTimeout(this.idle);
    this.session ??= this.open();
    const opening = this.session;
    const session = await opening;
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.borrowers === 0 && this.release(), IDLE_MS);
    if (session && !session.hasFailed) return session;
    if (this.session === opening) this.session = undefined;
    return session && this.wake();
  }

  /** `work` waits for it to open, but never for its download. */
  async lend<T>(work: (second: OpinionSession | undefined) => Promise<T>): Promise<T> {
    this.borrowers++;
    try {
      return await work(await this.wake());
    } finally {
      this.borrowers--;
      void this.wake();
    }
  }

  private release(): void {
    void this.session?.then((session) => session?.close());
    this.session = undefined;
    this.frames = 0;
  }

  private async open(): Promise<OpinionSession | undefined> {
    if (!this.detecting) return undefined;
    const { backend: first, model } = this.detecting;
    let cause: unknown;
    for (const backend of new Set([first, 'wasm'] as const)) {
      if (isResting(`opinion on ${backend}`)) continue;
      if ((await this.assets.missing(opinionAssetsFor(backend))).length > 0) {
        if (backend === 'wasm') return undefined;
        continue;
      }
      try {
        return await OpinionSession.start(backend, this.root, model);
      } catch (error) {
        console.warn(`The second opinion did not start on ${backend}.`, error);
        strike(`opinion on ${backend}`);
        cause = error;
      }
    }
    if (this.status.get().state === 'ready')
      this.status.set({ state: 'failed', problem: new Problem('detector-failed', '', { cause }) });
    return undefined;
  }
}
