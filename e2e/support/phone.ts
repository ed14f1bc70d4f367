import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, expect, type Page } from '@playwright/test';
import { SECURITY_HEADERS } from '../../src/lib/security-headers.ts';
import { type BrowserOptions, launchBrowser } from './browser.ts';
import { Host } from './host.ts';

export interface Upload {
  name: string;
  buffer: Buffer;
}

/** Drives the app as its user does. */
export class Phone {
  context!: BrowserContext;
  page!: Page;
  taps = 0;
  readonly folder = mkdtempSync(join(tmpdir(), 'leaf-scout-'));
  readonly host: Host;
  private readonly options: BrowserOptions;

  constructor(host: Host, options: BrowserOptions = {}) {
    this.host = host;
    this.options = options;
  }

  async switchOn() {
    this.context = await launchBrowser(this.folder, this.options);
    this.context.setDefaultTimeout(30_000);
    this.page = this.context.pages()[0];
    return this;
  }

  async throwAway() {
    await this.context.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async open() {
    await this.page.goto(this.host.url);
    return this;
  }

  async install() {
    await this.open();
    await this.sees('Ready for offline use', 90_000);
    return this;
  }

  /** Installs with a backend chosen from the start, so that no trial of the others runs first. */
  async openOn(backend: string) {
    await this.inHarness(
      (saved) => localStorage.setItem('leaf-scout.settings', saved),
      JSON.stringify({ backend }),
    );
    await this.open();
    await this.sees('Ready for offline use', 150_000);
  }

  async skipWithoutGpu(test: { skip(condition: boolean, reason: string): void }) {
    const hasGpu = await this.inHarness(async () =>
      Boolean(await navigator.gpu?.requestAdapter({ featureLevel: 'compatibility' })),
    );
    test.skip(!hasGpu && !process.env.CI, 'needs a WebGPU adapter');
  }

  /** Ends the page's process at once, as a phone that is short of memory does. */
  async killPage() {
    const devTools = await this.context.newCDPSession(this.page);
    const crashed = this.page.waitForEvent('crash');
    devTools.send('Page.crash').catch(() => {});
    await crashed;
    const dead = this.page;
    this.page = await this.context.newPage();
    await dead.close();
  }

  /** Quits the browser, loses the network, and starts the app from cold. */
  async restartOffline() {
    await this.context.close();
    this.host.stop();
    await this.switchOn();
    await this.context.setOffline(true);
    await this.open();
  }

  /** Runs `work` in the harness page, which shares the app's storage. */
  async inHarness<T, A>(work: (argument: A) => T | Promise<T>, argument?: A): Promise<T> {
    const page = await this.context.newPage();
    await page.goto(`${this.host.url}harness.html`);
    await page.waitForFunction('window.harness');
    return page.evaluate(work as (argument: unknown) => T, argument).finally(() => page.close());
  }

  button(name: string | RegExp) {
    const within = this.page.locator('body:not(:has(dialog[open])), dialog[open]');
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async tap(...names: (string | RegExp)[]) {
    for (const name of names) {
      await this.button(name).first().click();
      this.taps++;
    }
  }

  async tab(name: string) {
    await this.page.getByRole('navigation').getByRole('button', { name }).click();
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  sees(text: string | RegExp, timeout?: number) {
    return expect(this.page.getByText(text).first()).toBeVisible({ timeout });
  }

  get savedCard() {
    return this.page.locator('.saved-card');
  }

  /** Takes a photo, and waits until it is saved and, if the detector is there, analysed. */
  async scanLeaf() {
    const before = await this.savedCard.evaluateAll((cards) => cards[0]?.dataset.scan);
    await this.tap('Scan this leaf');
    const card = this.savedCard.and(this.page.locator(`:not([data-scan="${before}"])`));
    await expect(card).toContainText('Saved');
    // On a software GPU the first still compiles shaders for most of a minute, on an idle machine.
    const timeout = this.options.gpu ? 270_000 : 90_000;
    await expect(card).toHaveAttribute('aria-busy', 'false', { timeout });
  }

  /** Records leaves with a finding on the counters, and goes back to the camera. */
  async byEye(finding: string, leaves = 1) {
    await this.tap('By eye', ...Array(leaves).fill(finding), 'By eye');
  }

  /** The middle of a button, where a thumb learns to go. */
  async placeOf(name: string | RegExp) {
    const { x, y, width, height } = (await this.button(name).first().boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Touches a place, whatever is there. Each touch's time is given, so load cannot change it. */
  async touch(place: { x: number; y: number }, times = 1, apartMs = 500) {
    const devTools = await this.context.newCDPSession(this.page);
    await this.page.waitForTimeout(500);
    const start = Date.now();
    for (let count = 0; count < times; count++) {
      const time = start + count * apartMs;
      await this.page.waitForTimeout(Math.max(0, time - Date.now()));
      for (const [type, touchPoints] of [
        ['touchStart', [place]],
        ['touchEnd', []],
      ] as const) {
        await devTools.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: [...touchPoints],
          timestamp: time / 1000,
        });
      }
      this.taps++;
    }
    await devTools.detach();
  }

  async choose(button: string, files: (string | Upload)[]) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(button)]);
    await chooser.setFiles(
      files.map((file) =>
        typeof file === 'string' ? file : { ...file, mimeType: '' },
      ) as string[],
    );
  }

  async addPhotos(...files: (string | Upload)[]) {
    await this.tab('Scan');
    await this.page.locator('.deck-row').waitFor();
    if (await this.button('Tools').count()) await this.tap('Tools');
    await this.choose('Photos', files);
    await this.sees(files.length > 1 ? /photos? added/ : 'Saved', 120_000);
  }

  /** Taps something that makes a file, then downloads the file. */
  async fetchFile(button: string | RegExp) {
    await this.tap(button);
    await this.sees('Your file is ready', 600_000);
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.tap('Download'),
    ]);
    const path = join(mkdtempSync(join(this.folder, 'download-')), download.suggestedFilename());
    await download.saveAs(path);
    return { path, text: () => readFileSync(path, 'utf8') };
  }

  async openData() {
    await this.tab('More');
    await this.tap(/Your data/);
  }

  async backUp() {
    await this.openData();
    return (await this.fetchFile('Back up')).path;
  }

  /** Resolves to the app's answer. */
  async restore(...files: (string | Upload)[]) {
    await this.openData();
    await this.choose('Restore', files);
    const preview = this.page.getByRole('dialog', { name: 'What this will do' });
    await preview.or(this.page.getByRole('alert')).waitFor({ timeout: 600_000 });
    if (await preview.isVisible()) await this.tap('Restore');
    return this.page.getByRole('alert').innerText({ timeout: 600_000 });
  }

  /** On the Export screen. */
  async exportAs(format: RegExp) {
    await this.unfold('Advanced');
    return this.fetchFile(format);
  }

  async exportAll(format: RegExp) {
    await this.openData();
    await this.tap('Export everything');
    return this.exportAs(format);
  }

  async addBlock(name: string, orchard = 'Hill Farm') {
    await this.tab('Orchard');
    await this.tap('Add block');
    await this.field('Block name').fill(name);
    await this.field('Orchard').fill(orchard);
    await this.field('Cultivar').fill('Gala');
    await this.tap('Save');
    await this.sees('Not visited yet');
  }

  async openSettings() {
    await this.tab('More');
    await this.tap('Settings');
    await this.unfold('Advanced');
  }

  /** Opens every folded part that has this heading. */
  async unfold(heading: string) {
    const headings = this.page.locator('summary', { hasText: heading });
    await headings.first().waitFor();
    for (const each of await headings.all()) {
      if (!(await each.evaluate((summary) => summary.closest('details')?.open))) await each.click();
    }
  }

  /** Resolves to the app's answer. */
  async importModel(file: string | Upload) {
    await this.tab('Scan');
    await this.openSettings();
    await this.choose('Import a model', [file]);
    return this.page.locator('[role=alert][data-tone]').innerText({ timeout: 60_000 });
  }

  async chooseBackend(label: string) {
    await this.openSettings();
    await this.field('Runs on').selectOption({ label });
    await expect(this.page.getByText(`Running on ${label}`, { exact: true })).toBeVisible({
      timeout: 90_000,
    });
  }

  /** A store's values, read with none of the app's code. */
  stored(store: string) {
    return this.page.evaluate(async (name) => {
      const settled = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) =>
          request.addEventListener('success', () => resolve(request.result)),
        );
      const database = await settled(indexedDB.open('leaf-scout'));
      const opened = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([
        settled(opened.getAllKeys()),
        settled(opened.getAll()),
      ]);
      database.close();
      return values.map((value, at) => value.record ?? { id: keys[at], bytes: value.byteLength });
    }, store);
  }
}

export const PEER_FOLDER = '.cache/peer';

/** For scripts, which have no fixtures. */
export async function withPhone<T>(options: BrowserOptions, work: (phone: Phone) => Promise<T>) {
  const host = await new Host().start();
  host.folders.push(PEER_FOLDER);
  host.headers = SECURITY_HEADERS;
  const phone = await new Phone(host, options).switchOn();
  try {
    return await work(phone);
  } finally {
    await phone.throwAway();
    host.stop();
  }
}
