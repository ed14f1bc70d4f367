import type { Backend } from './backends.ts';
import { modelInUse } from './model-choice.ts';

/** A frame's time in milliseconds, or null for a backend that failed. */
export type Trials = Partial<Record<Backend, number | null>>;

const TRIALS = 'leaf-scout.trials';
const BUSY = 'leaf-scout.busy';

// A new model or browser deserves new trials.
const circumstances = (): string => `${modelInUse().version} ${navigator.userAgent}`;

export function recallTrials(): Trials {
  const saved = JSON.parse(localStorage.getItem(TRIALS) ?? 'null');
  return saved?.circumstances === circumstances() ? saved.trials : {};
}

export function rememberTrial(backend: Backend, milliseconds: number | null | undefined): void {
  const trials = { ...recallTrials(), [backend]: milliseconds };
  localStorage.setItem(TRIALS, JSON.stringify({ circumstances: circumstances(), trials }));
}

/**
 * A page that the system kills gets no last word. So a visible page leaves a note of its backend,
 * and removes it when it is hidden or closed; a note whose page is gone marks a crash.
 */
export async function watchForCrashes(): Promise<(backend: Backend | undefined) => void> {
  const { held = [] } = await navigator.locks.query();
  const crashed = localStorage.getItem(BUSY) as Backend | null;
  if (crashed && !held.some(({ name }) => name === BUSY)) rememberTrial(crashed, null);
  void navigator.locks.request(BUSY, { mode: 'shared' }, () => new Promise(() => {}));

  let current: Backend | undefined;
  const note = (): void => {
    if (current && !document.hidden) localStorage.setItem(BUSY, current);
    else localStorage.removeItem(BUSY);
  };
  document.addEventListener('visibilitychange', note);
  addEventListener('pageshow', note);
  addEventListener('pagehide', () => localStorage.removeItem(BUSY));
  return (backend) => {
    // Plain WebAssembly is the last resort, so there is nothing to learn about it.
    current = backend === 'wasm' ? undefined : backend;
    note();
  };
}
