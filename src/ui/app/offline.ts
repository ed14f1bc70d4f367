import { Workbox } from 'workbox-window';
import { APP_ROOT } from '../../actions/services.ts';
import { Observable } from '../../lib/observable.ts';
import { allSaved } from '../../lib/saves.ts';

/** The app's own files are cached. The detector's are, once it is ready. */
export const shellIsCached = new Observable(false);
/** Applies the version that has been downloaded, where there is one. */
export const update = new Observable<(() => void) | undefined>(undefined);

export async function registerServiceWorker(): Promise<void> {
  const workbox = new Workbox(new URL('sw.js', APP_ROOT).href);
  workbox.addEventListener('waiting', () =>
    update.set(
      () => void allSaved().then(() => location.replace(new URL('update.html', APP_ROOT))),
    ),
  );
  // Every tab moves together, because the old version's files go when the new one takes over.
  let wasControlled = navigator.serviceWorker.controller !== null;
  workbox.addEventListener('controlling', () => {
    if (wasControlled) void allSaved().then(() => location.reload());
    wasControlled = true;
  });
  void navigator.serviceWorker.ready.then(() => shellIsCached.set(true));

  // With no signal a check fails, and the next one tries again.
  const check = (): void =>
    void navigator.serviceWorker
      .register(new URL('sw.js', APP_ROOT))
      .then((x) => x.update())
      .catch(() => {});
  document.addEventListener('visibilitychange', () => document.hidden || check());
  addEventListener('online', check);
  await workbox.register().catch(() => {});
}
