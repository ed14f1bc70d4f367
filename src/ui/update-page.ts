// The new service worker takes over on a page that fetches nothing. In Chromium, a fetch that meets
// the old worker as it stops starts it again, and the takeover then waits half a minute or more.

/** Another tab may still hold the takeover up. The app reloads by itself when it comes. */
const PATIENCE_MS = 5000;

const openApp = (): void => location.replace('./');

navigator.serviceWorker.addEventListener('controllerchange', openApp);
setTimeout(openApp, PATIENCE_MS);
void navigator.serviceWorker.getRegistration().then((registration) => {
  if (registration?.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  else openApp();
});
