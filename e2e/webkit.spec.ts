import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { machine } from 'node:os';
import { onPath } from '../src/testing/programs.ts';
import { Host } from './support/host.ts';
import { test as base, expect } from './support/test.ts';

// Playwright cannot drive Debian's WebKit, so this speaks WebDriver to it.

const BROWSER = ['4.1', '4.0']
  .map((version) => `/usr/lib/${machine()}-linux-gnu/webkit2gtk-${version}/MiniBrowser`)
  .find(existsSync);
const ARGUMENTS = [
  '--automation',
  '--geometry=400x720',
  '--enable-mock-capture-devices=true',
  '--enable-media-stream=true',
  '--features=+StorageAPI,+StorageAPIEstimate',
];

async function freePort() {
  const placeholder = await new Host().start();
  placeholder.stop();
  return new URL(placeholder.url).port;
}

const test = base.extend({
  /** The port of a WebDriver, on a screen small enough to composite the camera in software. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async port({}, use) {
    const port = await freePort();
    // Without compositing no frame is ever announced, and GStreamer can deadlock as a track stops.
    const screen = ['-a', '-n', port, '-s', '-screen 0 400x720x24'];
    const driver = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, LP_NUM_THREADS: '1' },
    });
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    await use(port);
    process.kill(-driver.pid);
  },
});

test.skip(
  !BROWSER || !onPath('WebKitWebDriver') || !onPath('xvfb-run'),
  'needs WebKitGTK and Xvfb',
);

test('real WebKit scans, saves, and does so again after an offline reload @long', async ({
  host,
  port,
}) => {
  async function send(path: string, body: object) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }

  const options = { 'webkitgtk:browserOptions': { binary: BROWSER, args: ARGUMENTS } };
  const { sessionId } = await send('', { capabilities: { alwaysMatch: options } });
  const run = (script: string, ...args: string[]) =>
    send(`/${sessionId}/execute/sync`, { script, args });
  const sees = (text: string) =>
    expect.poll(() => run('return document.body.innerText'), { timeout: 60_000 }).toContain(text);
  const CLICK = `const button = [...document.querySelectorAll('button:enabled')].find((x) => (x.ariaLabel ?? x.textContent) === arguments[0]);
      button?.click();
      return Boolean(button);`;
  const tap = (name: string) => expect.poll(() => run(CLICK, name)).toBe(true);

  const isAnalysed = () =>
    expect
      .poll(() => run(`return document.querySelector('.saved-card').ariaBusy`), {
        timeout: 60_000,
      })
      .toBe('false');

  await send(`/${sessionId}/url`, { url: host.url });
  await sees('Ready for offline use');
  await tap('Sample');
  await sees('Rust, ');
  expect(await run('return document.body.textContent')).toContain('DINOv2');

  host.stop();
  await send(`/${sessionId}/url`, { url: `${host.url}?again` });
  await tap('Scan');
  await sees('Ready for offline use');
  // The mock camera's test card, through the bitmap path that iPhones take.
  await sees('No leaf in view');
  await tap('Scan this leaf');
  await sees('Saved');
  await isAnalysed();
  await tap('History');
  await sees('2 leaves');
  expect(await run('return document.body.innerText')).not.toContain('Not analysed');
});
