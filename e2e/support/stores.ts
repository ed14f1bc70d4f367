import type { Phone } from './phone.ts';

const STORES = ['blocks', 'inspections', 'scans', 'photos', 'thumbnails'];

export const everything = (phone: Phone) => Promise.all(STORES.map((store) => phone.stored(store)));

/** Backs up, and resolves to the paths of all the parts. */
export async function backUpInParts(phone: Phone) {
  const paths: string[] = [];
  await phone.openData();
  await phone.tap('Back up');
  for (let isLast = false; !isLast;) {
    await phone.sees(new RegExp(`(-part-${paths.length + 1}|-\\d{4})\\.zip`), 600_000);
    isLast = (await phone.page.getByText('Another follows').count()) === 0;
    const [download] = await Promise.all([
      phone.page.waitForEvent('download'),
      phone.tap('Download'),
    ]);
    const path = `${phone.folder}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    paths.push(path);
    await download.delete();
  }
  return paths;
}

/** Restarts the phone with less space than it uses. Resolves to a function that lifts the limit. */
export async function fillUp(phone: Phone) {
  const usage = await phone.page.evaluate(async () => (await navigator.storage.estimate()).usage);
  // A browser that has been writing remembers its leave to write more.
  await phone.context.close();
  await phone.switchOn();
  const devTools = await phone.context.newCDPSession(phone.page);
  const { origin } = new URL(phone.host.url);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage! - 500_000 });
  await phone.open();
  return () => devTools.send('Storage.overrideQuotaForOrigin', { origin });
}
