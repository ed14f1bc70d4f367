import { test as base, expect } from '@playwright/test';
import type { BrowserOptions } from './browser.ts';
import { Host } from './host.ts';
import { Phone, withPhone } from './phone.ts';

export { expect };

export const test = base.extend<
  { host: Host; newPhone(options?: BrowserOptions): Promise<Phone> },
  { drawings: Record<string, Buffer> }
>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async host({}, use) {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },

  async newPhone({ host }, use) {
    const phones: Phone[] = [];
    await use(async (options) => {
      phones.unshift(await new Phone(host, options).switchOn());
      return phones[0];
    });
    for (const phone of phones) await phone.throwAway();
  },

  /** The app's own drawn leaves as JPEG files, by disease, and one that is `clean`. */
  drawings: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const drawn = await withPhone({}, (phone) => phone.inHarness(() => harness.drawings()));
      await use(
        Object.fromEntries(drawn.map(([name, data]) => [name, Buffer.from(data, 'base64')])),
      );
    },
    { scope: 'worker' },
  ],
});

/** The same boxes in the same places, to a fiftieth of the photo. */
export function expectSameLayout(actual, expected, label: string) {
  const near = (value: number) => expect.closeTo(value, 1.4);
  expect(actual, label).toEqual(
    expected.map(({ disease, x, y }) => ({ disease, x: near(x), y: near(y) })),
  );
}
