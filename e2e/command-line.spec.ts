import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import Papa from 'papaparse';
import sharp from 'sharp';
import { centreOf } from '../src/domain/geometry.ts';
import { MODEL } from '../src/domain/model.ts';
import { hasSharedPhotos, PYTHON, realPhoto } from '../src/testing/programs.ts';
import { brokenPhotos, datedPhotos, holds, layoutOf, variantsOf } from './support/pictures.ts';
import { test as base, expect, expectSameLayout } from './support/test.ts';

const BUILT = resolve('dist/cli/main.js');

const test = base.extend({
  /** Outside the checkout, and holding leaf.jpg. */
  async folder({ drawings }, use) {
    const folder = mkdtempSync(join(tmpdir(), 'leaf-scout-'));
    writeFileSync(join(folder, 'leaf.jpg'), drawings.rust);
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const scan = (cwd: string, ...args: string[]) =>
  spawnSync('node', [BUILT, 'scan', ...args], { cwd, encoding: 'utf8' });

async function whileServing(command: string[], cwd: string, work: (url: string) => Promise<void>) {
  const server = spawn(command[0], [...command.slice(1), '--port', '0'], { cwd });
  const [line] = await once(server.stdout, 'data');
  await work(String(line).match(/http\S+/)[0]).finally(() => server.kill());
}

test('scan reads photos as they come, names bad files, and goes on @long', async ({
  folder,
  drawings,
}) => {
  const [variants, broken] = [await variantsOf(drawings.rust), brokenPhotos(drawings.rust)];
  mkdirSync(join(folder, 'more'));
  const ignored = ['._leaf.jpg', 'Thumbs.db', 'notes.txt'].map((name) => ({ name, buffer: 'x' }));
  for (const { name, buffer } of [...variants, ...broken, ...ignored])
    writeFileSync(join(folder, 'more', name), buffer);

  const { stdout, stderr, status } = scan(folder, '.', 'missing.jpg', '--json');
  const results = new Map(JSON.parse(stdout).map((result) => [result.file, result]));
  expect([status, results.size]).toEqual([1, variants.length + broken.length + 2]);
  expect(stderr).toContain(`Scanned ${results.size} of ${results.size}`);
  const clean = results.get('leaf.jpg');
  expect(clean).toMatchObject({
    width: 900,
    height: 600,
    verdict: 'diseased',
    diseases: [{ id: 'rust' }],
  });
  for (const { name } of variants) {
    const result = results.get(join('more', name));
    expectSameLayout(layoutOf(result, result.boxes), layoutOf(clean, clean.boxes), name);
  }
  for (const { name, message } of broken)
    expect(results.get(join('more', name)).error).toContain(message);
  expect(results.get('missing.jpg').error).toBe('There is no such file or folder.');
});

test('scan prints a table or CSV, and --min-score changes only the boxes @long', ({ folder }) => {
  expect(scan(folder, 'leaf.jpg')).toMatchObject({
    status: 0,
    stdout: 'Photo     Result\nleaf.jpg  Rust, 4 spots\n',
  });
  const { data } = Papa.parse(scan(folder, 'leaf.jpg', '--csv', '--live').stdout, {
    header: true,
    skipEmptyLines: true,
  });
  expect(data.map(({ disease }) => disease)).toEqual(Array(4).fill('rust'));

  const [[usual], [all]] = [[], ['--min-score', '0.0001']].map((x) =>
    JSON.parse(scan(folder, 'leaf.jpg', '--json', ...x).stdout),
  );
  expect({ ...all, boxes: usual.boxes }).toEqual(usual);
  expect(all.boxes).toEqual(expect.arrayContaining(usual.boxes));
  expect(all.boxes.length).toBeGreaterThan(usual.boxes.length);
  for (const wrong of [[], ['leaf.jpg', '--min-score', '2'], ['leaf.jpg', '--jsn']]) {
    expect(scan(folder, ...wrong)).toMatchObject({ status: 2, stdout: '' });
  }
});

test('the JSON has each photo’s time and leaves, and nothing bulky', async ({
  folder,
  drawings,
}) => {
  const dated = await datedPhotos(drawings.rust);
  for (const { name, buffer } of dated) writeFileSync(join(folder, name), buffer);
  const { stdout } = scan(folder, 'leaf.jpg', ...dated.map(({ name }) => name), '--json');
  const results = JSON.parse(stdout);
  expect(results.map(({ takenAt }) => takenAt)).toEqual([
    null,
    ...dated.map(() => '2026-06-10T09:00:00+02:00'),
  ]);
  const [{ leaves, boxes }] = results;
  expect(leaves).toMatchObject([{ verdict: 'diseased', diseases: [{ id: 'rust' }] }]);
  expect(leaves[0].area).toBeLessThan(leaves[0].width * leaves[0].height);
  for (const box of boxes) expect(holds(leaves[0], centreOf(box))).toBe(true);
  expect(stdout).not.toMatch(/mask|cells|features/);
});

test('a far leaf in a large photo keeps its spots @long', async ({ folder, drawings }) => {
  const [across, down] = [1550, 1200];
  await sharp(drawings.rust)
    .extend({ left: across, right: across, top: down, bottom: down, extendWith: 'copy' })
    .toFile(join(folder, 'far.jpg'));
  const [near, far] = JSON.parse(scan(folder, 'leaf.jpg', 'far.jpg', '--json').stdout);
  const moved = far.boxes.map((box) => ({ ...box, x: box.x - across, y: box.y - down }));
  expectSameLayout(layoutOf(near, moved), layoutOf(near, near.boxes), 'far.jpg');
});

test('--summary gives a row for each folder, linked ones too @week', ({ folder, drawings }) => {
  const files = {
    'season/east/1.jpg': drawings.rust,
    'season/east/2.jpg': drawings.clean,
    'season/east/3.jpg': '',
    'card/1.jpg': drawings.rust,
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(folder, dirname(path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  symlinkSync('../card', join(folder, 'season/west'));
  symlinkSync('..', join(folder, 'season/east/up'));

  const { stdout, stderr, status } = scan(folder, 'season', '--summary');
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual([
    'Folder       Photos  With a finding  Nothing found  Unsure  No leaf  Unreadable  Rust',
    'season/east       3               1              1       0        0           1     1',
    'season/west       1               1              0       0        0           0     1',
    '',
  ]);
  expect(stderr).toContain('Skipped season/east/up, which is the same folder as season.');
  expect(stderr).toContain('season/east/3.jpg: The file is empty.');
  expect(JSON.parse(scan(folder, 'card', '--summary', '--json').stdout)).toMatchObject([
    { folder: 'card', photos: 1, diseased: 1, diseases: { rust: 1 } },
  ]);
  const { data } = Papa.parse(scan(folder, 'card', '--summary', '--csv').stdout, { header: true });
  expect(data[0]).toMatchObject({
    folder: 'card',
    photos: '1',
    no_leaf: '0',
    rust: '1',
    scab: '0',
  });
});

test('--examples teaches a new name, and leaves other leaves alone @teaching @long', async ({
  folder,
  drawings,
}) => {
  test.skip(!MODEL.secondOpinion, 'needs the second opinion');
  const turns = [{}, { flip: true }, { flop: true }, { flip: true, flop: true }];
  for (const [label, drawing] of [
    ['Orange fleck', drawings.rust],
    ['Healthy', drawings.clean],
  ]) {
    mkdirSync(join(folder, 'taught', label), { recursive: true });
    for (const [index, { flip = false, flop = false }] of turns.entries()) {
      await sharp(drawing)
        .flip(flip)
        .flop(flop)
        .modulate({ brightness: 0.9 })
        .toFile(join(folder, 'taught', label, `${index}.jpg`));
    }
  }
  writeFileSync(join(folder, 'sound.jpg'), drawings.clean);
  const { stdout, stderr } = scan(
    folder,
    'leaf.jpg',
    'sound.jpg',
    '--json',
    '--examples',
    'taught',
  );
  expect(stderr).toContain('orange_fleck: 4 of 4 examples right');
  expect(JSON.parse(stdout)).toMatchObject([
    { diseases: [{ id: 'orange_fleck' }], builtIn: { diseases: [{ id: 'rust' }] } },
    { verdict: 'clean' },
  ]);
  for (const wrong of [['missing'], ['taught/Healthy'], ['taught', '--live']])
    expect(scan(folder, 'leaf.jpg', '--examples', ...wrong)).toMatchObject({
      status: 2,
      stdout: '',
    });
});

test('tune --check says what it read, and refuses a name that the app would @teaching @long', ({
  folder,
}) => {
  test.skip(!PYTHON, 'needs the training environment');
  const check = (name: string) => {
    writeFileSync(join(folder, 'classes.txt'), name);
    writeFileSync(join(folder, 'leaf.txt'), '0 .5 .5 .1 .1\n0 .3 .3 .1 .1');
    return spawnSync('npx', ['tsx', 'scripts/evaluation/tune.ts', folder, '--check'], {
      encoding: 'utf8',
    });
  };
  expect(JSON.parse(check('Apple rust leaf').stdout)).toEqual({ photos: 1, boxes: { rust: 2 } });
  for (const name of ['constructor', 'x'.repeat(41)])
    expect(check(name)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(name),
    });
});

test('npm run scan names what is on real photos @long', () => {
  test.skip(!hasSharedPhotos, 'needs ../shared/photos');
  const names = ['rust', 'frogeye', 'powdery_mildew', 'scab'];
  const files = [...names, 'healthy'].map((name) => realPhoto(`${name}.jpg`));
  const results = JSON.parse(
    execFileSync('npm', ['run', '-s', 'scan', '--', ...files, '--json'], { stdio: 'pipe' }),
  );
  expect(results.map(({ diseases }) => diseases.map(({ id }) => id))).toEqual([
    ...names.map((name) => [name]),
    [],
  ]);
});

test('scan keeps the order of many photos, and leaves no trace of itself', async ({
  folder,
  drawings,
}) => {
  const files = Array.from({ length: 40 }, (_, index) => `${index}.jpg`);
  // The real ones all go to one process, so the others answer ahead of their turn.
  for (const [index, file] of files.entries())
    writeFileSync(join(folder, file), index % 8 ? '' : drawings.rust);
  const home = mkdtempSync(join(folder, 'home-'));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
  const { stdout } = spawnSync('node', [BUILT, 'scan', '--json', ...files], { cwd: folder, env });
  expect(JSON.parse(stdout).map(({ file, verdict }) => [file, verdict])).toEqual(
    files.map((file, index) => [file, index % 8 ? undefined : 'diseased']),
  );
  // The runtime's telemetry would keep an id and its queue there.
  expect(readdirSync(home)).toEqual([]);
});

test('the server listens on localhost and serves nothing outside the app', async () => {
  await whileServing(['node', BUILT], '.', async (url) => {
    const { hostname, port } = new URL(url);
    const ask = async (path: string, headers = {}) =>
      (await once(get({ hostname, port, path, headers }), 'response'))[0].resume();
    expect(hostname).toBe('localhost');
    expect((await ask('/')).headers['content-security-policy']).toContain("default-src 'none'");
    for (const path of [
      '/../../package.json',
      '/%2e%2e/cli/main.js',
      '/..%2fcli/main.js',
      '/%',
      '//',
    ]) {
      expect((await ask(path)).headers['content-type'] ?? '', path).not.toMatch(/json|javascript/);
    }
    for (const range of ['bytes=500-100', 'bytes=-5', 'bytes=9999999-', 'nonsense'])
      expect((await ask('/', { range })).statusCode, range).toBe(200);
    expect((await ask('/')).statusCode).toBe(200);
  });
});

for (const source of ['npm pack', 'a git URL']) {
  test(`installed from ${source}, it scans and serves @long`, async ({ folder }) => {
    test.skip(!process.env.CI, 'installs from the registry, so it runs in CI');
    test.slow();
    const npm = (...args: string[]) =>
      execFileSync('npm', args, { encoding: 'utf8', stdio: 'pipe' });
    const packed = () =>
      join(
        folder,
        npm('pack', '--ignore-scripts', '--pack-destination', folder).trim().split('\n').at(-1),
      );
    npm(
      'install',
      '--global',
      '--prefix',
      folder,
      source === 'npm pack' ? packed() : `git+file://${resolve()}`,
    );
    const program = join(folder, 'bin/leaf-scout');
    const scanned = () =>
      String(execFileSync(program, ['scan', 'leaf.jpg'], { cwd: folder, stdio: 'pipe' }));
    expect(scanned()).toContain('Rust, 4 spots');
    // As on a system with no native runtime.
    rmSync(join(folder, 'lib/node_modules/leaf-scout/dist/bin'), { recursive: true });
    expect(scanned()).toContain('Rust, 4 spots');
    await whileServing([program], folder, async (url) =>
      expect(await (await fetch(url)).text()).toContain('<title>Leaf Scout'),
    );
  });
}
