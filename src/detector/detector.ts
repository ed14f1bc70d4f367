import type { Rect, Size } from '../domain/geometry.ts';
import type { Manifest } from '../domain/manifest.ts';
import { MODEL, soughtBy, titleOf } from '../domain/model.ts';
import { Problem } from '../domain/problem.ts';
import type { Analysed } from '../domain/scans.ts';
import type { Pixels } from '../inference/resample.ts';
import { Observable } from '../lib/observable.ts';
import { takingTurns } from '../lib/turns.ts';
import type { LiveResult } from '../live/live-result.ts';
import { AssetStore } from './assets.ts';
import { forgive, isResting, noteFault, rememberTime, strike, timeOf } from './backend-memory.ts';
import { assetsFor, type Backend } from './backends.ts';
import { backendsWorthTrying, detectCapabilities, possibleBackends } from './capabilities.ts';
import { crashesAreCounted } from './crash-watch.ts';
import { modelChoice, modelInUse } from './model-choice.ts';
import { ModelStore } from './model-store.ts';
import { OpinionKeeper } from './opinion-keeper.ts';
import { OPINION_TITLE, OpinionFailed } from './opinion-session.ts';
import { Session } from './session.ts';

export type Preference = Backend | 'auto';

export type DetectorStatus =
  | { state: 'starting' }
  | { state: 'downloading'; share: number }
  | { state: 'ready'; backend: Backend }
  | { state: 'failed'; problem: Problem };

const STILL_ATTEMPTS = 6;

/** Keeps a working backend running: chooses one, fetches its files, and replaces it if it fails. */
export class Detector {
  readonly status = new Observable<DetectorStatus>({ state: 'starting' });
  readonly capabilities = detectCapabilities();
  readonly secondOpinion: OpinionKeeper['status'];
  private readonly root: string;
  private readonly assets: AssetStore;
  private readonly opinions: OpinionKeeper;
  /** Two trials at once would each time the other's load. */
  private readonly inTurn = takingTurns();
  private preference: Preference;
  private session: Promise<Session>;

  constructor(root: string, preference: Preference) {
    this.root = root;
    this.assets = new AssetStore(root);
    this.opinions = new OpinionKeeper(root);
    this.secondOpinion = this.opinions.status;
    this.preference = preference;
    this.session = this.open();
    const tryOthers = (): unknown => this.session.then(() => this.tryTheUntried()).catch(() => {});
    tryOthers();
    modelChoice.subscribe(() => {
      this.restart();
      tryOthers();
    });
  }

  /** Choosing a backend gives it another chance. */
  prefer(preference: Preference): void {
    this.preference = preference;
    if (preference !== 'auto') forgive(preference);
    this.restart();
  }

  restart(): void {
    const previous = this.session.catch(() => undefined);
    this.status.set({ state: 'starting' });
    this.session = previous.then((session) => {
      session?.close();
      return this.open();
    });
    // The status reports the failure.
    this.session.catch(() => {});
  }

  live(video: HTMLVideoElement, part: Rect, onTurn?: () => void): Promise<LiveResult | null> {
    return this.use(async (session) => {
      const result = await session.live(video, part, onTurn);
      this.opinions.keepOpen();
      return result;
    });
  }

  /** A look at the frame with no network, for the rests between frames. */
  peek(video: HTMLVideoElement, part: Rect): Promise<Pixels | null> {
    this.opinions.keepOpen();
    return this.use((session) => session.peek(video, part));
  }

  /** The caller keeps `photo`, so that another backend can try if this one dies. */
  async analyse(photo: ImageBitmap, fullSize: Size): Promise<Analysed> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.use((session) =>
          this.opinions.lend(async (second) => {
            const started = performance.now();
            const { findings, heat, details } = await session.still(photo, fullSize, second);
            const milliseconds = Math.round(performance.now() - started);
            const { model, backend } = session;
            const judges = {
              model: titleOf(model),
              ...(second && { secondOpinion: OPINION_TITLE }),
            };
            const analysis = { ...judges, backend, milliseconds, ...findings, heat };
            return { analysis, sought: soughtBy(model), details };
          }),
        );
      } catch (error) {
        if (error instanceof Problem || attempt === STILL_ATTEMPTS) throw error;
      }
    }
  }

  /** Tests a stored model in a worker of its own, on the backend that every phone falls back to. */
  async check(model: Manifest): Promise<void> {
    try {
      const session = await this.startOn('wasm', () => {}, model);
      if (await session.call((worker) => worker.checkStills()).finally(() => session.close()))
        return;
    } catch (cause) {
      if (cause instanceof Problem) throw cause;
      console.warn('The model did not run.', cause);
    }
    throw new Problem('model-wrong-answer');
  }

  /** Runs the known-answer test and a timing on each backend, then moves to the fastest. */
  async tryOut(backends: Backend[], onResult?: (backend: Backend, result: number | Error) => void) {
    for (const backend of backends) {
      const result = await this.inTurn(() => this.trial(backend)).catch((error: Error) => error);
      if (typeof result === 'number') rememberTime(backend, result);
      // A failed download says nothing of the backend.
      else if (!(result instanceof Problem)) strike(backend);
      onResult?.(backend, result);
    }
    const running = (await this.session.catch(() => undefined))?.backend;
    if (running !== (await this.candidates())[0]) this.restart();
  }

  /** In a worker of its own, so that scanning goes on meanwhile. */
  private async trial(backend: Backend): Promise<number> {
    const session = await this.startOn(backend, () => {});
    return session.time().finally(() => session.close());
  }

  private async tryTheUntried(): Promise<void> {
    const worthTrying = backendsWorthTrying(await this.capabilities);
    if (this.preference !== 'auto' || worthTrying.length === 1) return;
    await this.tryOut(worthTrying.filter((x) => timeOf(x) === undefined && !isResting(x)));
  }

  private async use<T>(work: (session: Session) => Promise<T>): Promise<T> {
    const opening = this.session;
    const session = await opening;
    try {
      return await work(session);
    } catch (error) {
      if (this.session === opening && !(error instanceof OpinionFailed)) {
        console.warn(`Restarting the detector after a fault on ${session.backend}.`, error);
        noteFault(session.backend);
        this.restart();
      }
      throw error;
    }
  }

  /** The preferred backend, then those that passed their trial, fastest first, then plain WASM. */
  private async candidates(): Promise<Backend[]> {
    const capabilities = await this.capabilities;
    await crashesAreCounted;
    const preferred = possibleBackends(capabilities).filter(
      (backend) => backend === this.preference && !isResting(backend),
    );
    const proven = backendsWorthTrying(capabilities)
      .filter((backend) => timeOf(backend) !== undefined)
      .sort((a, b) => timeOf(a)! - timeOf(b)!);
    return [...new Set<Backend>([...preferred, ...proven, 'wasm'])];
  }

  private async open(): Promise<Session> {
    let cause: unknown;
    for (const backend of await this.candidates()) {
      try {
        const session = await this.startOn(backend, this.status.set);
        this.opinions.follow(session);
        this.status.set({ state: 'ready', backend });
        return session;
      } catch (error) {
        console.warn(`The detector did not start on ${backend}.`, error);
        if (!(error instanceof Problem)) strike(backend);
        cause = error;
      }
    }
    const problem =
      cause instanceof Problem ? cause : new Problem('detector-failed', '', { cause });
    this.status.set({ state: 'failed', problem });
    throw problem;
  }

  private async startOn(
    backend: Backend,
    report: (status: DetectorStatus) => void,
    model = modelInUse(),
  ): Promise<Session> {
    // The built-in model must not stand in unasked: it may be for another crop.
    if (model !== MODEL && !(await new ModelStore(this.root).holds(model)))
      throw new Problem('model-lost');
    await this.assets.download(assetsFor(backend), (share) =>
      report({ state: 'downloading', share }),
    );
    report({ state: 'starting' });
    return Session.start(backend, this.root, model);
  }
}
