import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/test.ts';
import { newestScan } from './support/workers.ts';

/** Today's build with another title, and with other names for its own scripts and its model. */
function nextVersionIn(folder: string) {
  cpSync('dist/app', folder, {
    recursive: true,
    filter: (path) => !/asyncify-\w+\.wasm/.test(path),
  });
  const moved = [
    ...readdirSync(join(folder, 'assets'))
      .filter((name) => name.endsWith('.js'))
      .map((name) => ['assets', name]),
    ['large', readdirSync(join(folder, 'large')).find((name) => name.startsWith('live-int8'))],
  ];
  const renamed = (name: string) => name.replace(/\.\w+$/, '2$&');
  for (const [parent, name] of moved)
    renameSync(join(folder, parent, name), join(folder, parent, renamed(name)));
  const pageRevision = createHash('md5')
    .update(readFileSync(join(folder, 'index.html')))
    .digest('hex');
  for (const file of readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(js|html)$/.test(name),
  )) {
    let text = readFileSync(join(folder, file), 'utf8');
    for (const [, name] of moved) text = text.replaceAll(name, renamed(name));
    writeFileSync(
      join(folder, file),
      text.replace('<title>Leaf Scout', '<title>Next').replace(pageRevision, 'next'),
    );
  }
  return folder;
}

test('an update that is cut off changes nothing; a whole one waits for the user @durability @long', async ({
  newPhone,
  drawings,
  host,
}) => {
  const phone = await (await newPhone({ camera: [drawings.rust] })).install();
  await phone.scanLeaf();
  host.folders = [nextVersionIn(join(phone.folder, 'next'))];
  host.intercept = (path, response) =>
    path.endsWith('.onnx') && Boolean(response.write('half', () => response.destroy()) || true);
  await phone.page.reload();
  await expect.poll(() => host.requests.some((path) => path.endsWith('2.onnx'))).toBe(true);

  await phone.restartOffline();
  await expect(phone.page).toHaveTitle('Leaf Scout');
  await phone.sees(/^Rust/);
  await phone.scanLeaf();

  host.intercept = undefined;
  await host.start();
  await phone.context.setOffline(false);
  await phone.sees('A new version is ready');
  await phone.page.reload();
  await expect(phone.page).toHaveTitle('Leaf Scout');
  await phone.sees(/^Rust/);
  await phone.scanLeaf();

  host.stop();
  // A page is still fetching when the tap comes early, which must not hold the takeover up.
  await phone.page.evaluate(() => void setInterval(() => fetch('index.html').catch(() => {}), 5));
  await phone.tap('Update');
  await expect(phone.page).toHaveTitle('Next');
  await phone.sees(/^Rust/);
  await phone.tab('History');
  await phone.sees('3 leaves');
});

test('an update fetches the kinds of file that the old version never had @durability @long', async ({
  newPhone,
  drawings,
  host,
}) => {
  const phone = await (await newPhone({ camera: [drawings.rust] })).install();
  // The second opinion opens first: with its files taken as it starts, it would count as faulty.
  await phone.scanLeaf();
  await phone.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((x) => x.includes('large-files')));
    for (const request of await cache.keys())
      if (!request.url.includes('runtime-')) await cache.delete(request);
  });
  host.folders = [nextVersionIn(join(phone.folder, 'next'))];
  await phone.page.evaluate(() => dispatchEvent(new Event('online')));
  await phone.sees('A new version is ready');
  host.stop();
  await phone.tap('Update');
  await expect(phone.page).toHaveTitle('Next');
  await phone.scanLeaf();
  expect(await phone.stored('scans')).toHaveLength(2);
  expect((await newestScan(phone)).analysis).toHaveProperty('secondOpinion');
});
