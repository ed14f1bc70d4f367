import type { Worker } from '@playwright/test';
import type { Phone } from './phone.ts';

export const isOpinion = (worker: Worker) => worker.url().includes('/opinion-worker-');

export const detectorWorker = ({ page }: Phone) =>
  page.workers().findLast((worker) => worker.url().includes('/worker-'));

export const newestScan = async (phone: Phone) =>
  (await phone.stored('scans')).sort((a, b) => a.takenAt - b.takenAt).at(-1);

/**
 * From the next load, holds back one kind of call to the workers that run on `backend`. With
 * `byClock` nothing waits, and the page's clock jumps ahead.
 */
export const delayCalls = (
  phone: Phone,
  delay: { backend: string; call: string; delayMs: number; byClock?: boolean },
) =>
  phone.context.addInitScript(({ backend, call, delayMs, byClock }) => {
    const backends = new WeakMap();
    const send = self.Worker.prototype.postMessage;
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => now() + ahead;
    self.Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === 'start') backends.set(this, message.argumentList[0].value);
      const isDelayed = message.path?.[0] === call && backends.get(this) === backend;
      if (isDelayed && byClock) ahead += delayMs;
      if (isDelayed && !byClock) setTimeout(() => send.call(this, message, ...rest), delayMs);
      else send.call(this, message, ...rest);
    };
  }, delay);

/** Runs in the page: `mostDetectors` is the most detector workers that were alive at once. */
export function countDetectors() {
  const alive = new Set();
  self.mostDetectors = 0;
  self.Worker = class extends self.Worker {
    constructor(url, options) {
      super(url, options);
      if (String(url).includes('/worker-')) alive.add(this);
      self.mostDetectors = Math.max(self.mostDetectors, alive.size);
    }
    terminate() {
      alive.delete(this);
      super.terminate();
    }
  };
}
