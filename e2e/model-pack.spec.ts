import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import sharp from 'sharp';
import { MODEL, titleOf } from '../src/domain/model.ts';
import { PYTHON } from '../src/testing/programs.ts';
import { GRAPE_MODEL, grapeLeaf } from './support/grape-leaves.ts';
import { badModels, changedModel } from './support/model-files.ts';
import { expect, test } from './support/test.ts';

const IN_USE = 'now in use';
const rowsOf = (csv: string) => Papa.parse(csv.trim(), { header: true }).data;
const run = (...args: string[]) => spawnSync(args[0], args.slice(1), { encoding: 'utf8' });

test.describe('a model of your own', { tag: '@model-pack' }, () => {
  test('with other classes it scans offline, and its diseases reach totals and exports @upgrade', async ({
    newPhone,
  }) => {
    const phone = await newPhone({ camera: [(await grapeLeaf('Black rot', 1)).picture] });
    await phone.install();
    expect(await phone.importModel(GRAPE_MODEL)).toContain(IN_USE);
    await phone.restartOffline();
    await phone.sees('Black rot, 3 spots');

    await phone.addBlock('Vineyard');
    await phone.tap('New visit', 'Start');
    await phone.scanLeaf();
    await phone.tap('Confirm');
    await phone.byEye('Esca');
    await phone.tap('Rest of shoot clean');
    await phone.sees('Tree 2 of 10, leaf 1');
    await phone.tap('Finish');
    await phone.unfold('Details');
    const card = (name: string) => phone.page.locator('.card', { hasText: name }).first();
    await expect(card('Black rot')).toContainText('Found on 1 of 10 leaves');
    await expect(card('Black rot')).toContainText('Spots on a diseased leaf: 3');
    await expect(card('Esca')).toContainText('Found on 1 of 10 leaves');
    await expect(card('Not found').locator('p').first()).toHaveText('Leaf blight');
    await expect(phone.page.locator('main')).not.toContainText('Scab');

    // All of it outlives the model, here and on a phone that never had it.
    await phone.openSettings();
    await phone.tap('Remove your model');
    const csv = (await phone.exportAll(/^CSV of leaves/)).text();
    expect(rowsOf(csv).slice(0, 2)).toMatchObject([
      {
        diseases: 'Black_rot',
        Black_rot_boxes: '3',
        rust_boxes: '',
        model: expect.stringMatching(/^Grape /),
      },
      { diseases: 'Esca', source: 'eye' },
    ]);
    const backup = await phone.backUp();
    await phone.host.start();
    const other = await (await newPhone()).install();
    await other.restore(backup);
    await other.tab('History');
    await other.tap('Filters');
    await other.field('Finding').selectOption('Black rot');
    await other.sees('1 leaf');
    await other.sees('Black rot, 3 spots');
  });

  test('an old scan keeps its model until it is analysed again, and its correction after @long', async ({
    newPhone,
    drawings,
  }) => {
    const phone = await (await newPhone({ camera: [drawings.rust] })).install();
    await phone.scanLeaf();
    await phone.tap(/Rust/, 'Change finding: Rust', 'Frogeye');
    await phone.sees(/^Frogeye/);
    const [before] = await phone.stored('scans');
    await phone.importModel(GRAPE_MODEL);
    expect(await phone.stored('scans')).toEqual([before]);

    await phone.tab('History');
    await phone.tap(/Frogeye/);
    await phone.page.getByText('Details').click();
    await phone.sees(titleOf(MODEL));
    await phone.tap('Analyse again');
    await phone.sees(/^Grape /);
    await phone.sees(/^Frogeye/);
    expect((await phone.stored('scans'))[0].review).toEqual(before.review);
    await phone.tap('Undo');
    await phone.sees(titleOf(MODEL));

    await phone.openSettings();
    await phone.tap('Use the built-in model');
    await phone.tab('Scan');
    await expect(phone.page.locator('.caption')).toContainText('Rust');
  });

  test('a bad file is refused with its cause, in the app and the command line alike @long', async ({
    newPhone,
  }) => {
    const { picture } = await grapeLeaf('Leaf blight', 2, 4);
    const phone = await (await newPhone({ camera: [picture] })).install();
    const [photo, model] = ['leaf.jpg', 'model.zip'].map((name) => join(phone.folder, name));
    writeFileSync(photo, picture);
    function scanWith(content: Buffer) {
      writeFileSync(model, content);
      return run('node', 'dist/cli/main.js', 'scan', photo, '--model', model);
    }
    const zippedAgain = await changedModel(() => {}, 'My model/');
    expect(scanWith(zippedAgain).stdout).toContain('Leaf blight, 4 spots');
    expect(await phone.importModel(model)).toContain(IN_USE);

    for (const [content, cause] of await badModels()) {
      expect(scanWith(content)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(cause),
      });
      expect(await phone.importModel(model)).toContain(cause);
    }
    await phone.restartOffline();
    await phone.sees('Leaf blight, 4 spots');
  });

  test('one that version 1 stored is still in use @upgrade @long', async ({ newPhone }) => {
    const phone = await newPhone({ camera: [(await grapeLeaf('Black rot', 1)).picture] });
    await phone.install();
    await phone.importModel(GRAPE_MODEL);
    let own: { format: number };
    await changedModel((manifest) => (own = manifest));
    expect(own.format).toBe(1);
    await phone.page.evaluate(
      (choice) => localStorage.setItem('leaf-scout.model', choice),
      JSON.stringify({ own, usesOwn: true }),
    );
    await phone.restartOffline();
    await phone.sees(/^Black rot/);
  });

  test('if the browser clears it, the built-in model does not stand in unasked @long', async ({
    newPhone,
    drawings,
  }) => {
    const phone = await (await newPhone({ camera: [drawings.rust] })).install();
    await phone.importModel(GRAPE_MODEL);
    await phone.page.evaluate(async () => {
      for (const name of await caches.keys())
        if (name.includes('own-model')) await caches.delete(name);
    });
    await phone.open();
    await phone.tab('Scan');
    await phone.sees('The browser has cleared your own model');
    await phone.scanLeaf();
    expect((await phone.stored('scans'))[0].analysis).toBeNull();
  });

  test('the whole loop: correct scans, export, fine-tune, import @long', async ({
    newPhone,
    drawings,
  }) => {
    test.skip(!PYTHON, 'needs scripts/python.sh');
    test.slow();
    const phone = await (await newPhone()).install();
    const turned = (turn: number) =>
      sharp(drawings.frogeye)
        .rotate(90 * turn)
        .flop(turn > 3)
        .toBuffer();
    for (let turn = 0; turn < 6; turn++) {
      await phone.addPhotos({ name: 'leaf.jpg', buffer: await turned(turn) });
      await phone.savedCard.getByRole('button').first().click();
      await phone.tap(/^(Change|Add a) finding/);
      await phone.page.getByRole('dialog').getByRole('button', { name: 'Rust' }).click();
      await phone.sees('Change saved');
    }
    const exported = await phone.exportAll(/^COCO/);
    const model = join(phone.folder, 'Our orchard.zip');
    const tuned = run(
      'npm',
      'run',
      '-s',
      'tune',
      '--',
      exported.path,
      '--out',
      model,
      '--minutes',
      '0.4',
    );
    expect(tuned.stderr).toMatch(/rust: \d photos to learn from, \d to test on/);
    // Nothing but the corrections calls these spots rust.
    const unseen = join(phone.folder, 'unseen.jpg');
    writeFileSync(unseen, await turned(6));
    function rustScore(...options: string[]) {
      const scan = ['dist/cli/main.js', 'scan', unseen, '--json', '--min-score', '0', ...options];
      const [{ boxes }] = JSON.parse(run('node', ...scan).stdout);
      return boxes.find(({ disease }) => disease === 'rust').score;
    }
    expect(rustScore('--model', model)).toBeGreaterThan(rustScore() + 0.05);

    expect(await phone.importModel(model)).toContain(IN_USE);
    await phone.addPhotos({ name: 'new.jpg', buffer: await turned(6) });
    await expect(phone.savedCard).toHaveAttribute('aria-busy', 'false');
    expect((await phone.stored('scans')).at(-1).analysis.model).toMatch(/^Our orchard /);
  });
});
