import sharp from 'sharp';
import { hasSharedPhotos, realPhoto } from '../src/testing/programs.ts';
import { expect, test } from './support/test.ts';

const SMALL = { viewport: { width: 360, height: 640 } };

const title = (phone) => phone.page.getByRole('heading', { level: 1 });

/** Makes the stored photos unsure. Which real leaves are, changes with each release of the model. */
const makeUnsure = (phone, guess: string) =>
  phone.page.evaluate(async (id) => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settled(indexedDB.open('leaf-scout'));
    const scans = database.transaction('scans', 'readwrite').objectStore('scans');
    const unsure = { verdict: 'unsure', diseases: [], possible: [] };
    for (const row of await settled(scans.getAll())) {
      const { analysis } = row.record;
      const leaves = [{ ...analysis.leaves[0], ...unsure, guess: id }];
      Object.assign(analysis, unsure, { boxes: [], heat: [], leaves });
      await settled(scans.put(row));
    }
    database.close();
  }, guess);

test('an unsure leaf takes one tap, on buttons that stay where they are @round', async ({
  newPhone,
  drawings,
}) => {
  const phone = await (await newPhone(SMALL)).install();
  await phone.addBlock('North');
  await phone.tap('New visit', 'Start');
  const photos = [90, 91, 92, 93].map(async (quality) => ({
    name: `${quality}.jpg`,
    buffer: await sharp(drawings.rust).jpeg({ quality }).toBuffer(),
  }));
  await phone.addPhotos(...(await Promise.all(photos)));
  await expect.poll(async () => (await phone.stored('scans')).every((x) => x.analysis)).toBe(true);
  await makeUnsure(phone, 'scab');
  await phone.page.reload();
  await phone.tab('Orchard');
  await phone.tap(/North/, /4 of 100/, /^4 leaves to review/, 'Review one by one');
  await expect(title(phone)).toHaveText('Unsure');

  const [guess, clean] = [await phone.placeOf('Scab'), await phone.placeOf('Clean')];
  const words = async () =>
    (await phone.stored('scans')).flatMap(({ review }) => review?.diseases.join() ?? []).sort();
  const shown = () => phone.page.evaluate(() => history.state.id);
  const answer = async (place) => {
    const before = await shown();
    await phone.touch(place);
    await expect.poll(shown).not.toBe(before);
    await expect(title(phone)).toHaveText('Unsure');
    expect([await phone.placeOf('Scab'), await phone.placeOf('Clean')]).toEqual([guess, clean]);
    return before;
  };
  await answer(guess);
  await answer(guess);
  const third = await answer(clean);
  expect(await words()).toEqual(['', 'scab', 'scab']);

  await phone.tap('Undo');
  await expect.poll(shown).toBe(third);
  await phone.tap('Other');
  await phone.field('New finding').fill('Leaf miner');
  await phone.field('New finding').press('Enter');
  await expect.poll(words).toEqual(['leaf_miner', 'scab', 'scab']);
});

test('scab changed to rust is no spot, and a photo with no date gets one @round @long', async ({
  newPhone,
  drawings,
}) => {
  const phone = await (await newPhone(SMALL)).install();
  await phone.addPhotos({ name: 'a.jpg', buffer: drawings.rust });
  await phone.tap(/^Rust/);
  const first = await phone.placeOf('Rust 1');
  await phone.touch({ x: first.x + 4, y: first.y });
  await expect(phone.button('Rust 1')).toHaveAttribute('aria-pressed', 'true');

  await phone.tap('Done', 'Change finding: Rust', 'Scab');
  await expect(phone.page.locator('.box')).toHaveCount(1);
  await phone.tap('Change finding: Scab', 'Rust');
  await expect(title(phone)).toHaveText('Rust');
  await expect(phone.page.locator('.box')).toHaveCount(0);

  await phone.sees('Confirmed · No date');
  await phone.field('Date of the photo').fill('2024-06-10');
  await phone.sees(/Confirmed · 10 Jun 2024/);
  await phone.tab('History');
  await phone.sees(/10 Jun 2024/);
});

/** A rusty leaf above a sound one. */
async function shoot() {
  const halves = ['rust.jpg', 'healthy.jpg'].map(async (name, index) => ({
    input: await sharp(realPhoto(name)).resize(1200, 800).toBuffer(),
    ...{ left: 0, top: 800 * index },
  }));
  const buffer = await sharp({
    create: { width: 1200, height: 1600, channels: 3, background: 'black' },
  })
    .composite(await Promise.all(halves))
    .jpeg()
    .toBuffer();
  return { name: 'shoot.jpg', buffer };
}

test('in a visit one leaf of a photo counts, and one tap counts the others @round @long', async ({
  newPhone,
}) => {
  test.skip(!hasSharedPhotos, 'needs ../shared/photos');
  const phone = await (await newPhone()).install();
  await phone.addBlock('North');
  await phone.tap('New visit', 'Start');
  await phone.addPhotos(await shoot());
  const others = phone.button(/^Count \d more lea/);
  await expect(others).toBeEnabled({ timeout: 90_000 });
  await phone.sees('Tree 1 of 10, leaf 2');
  const [{ analysis }] = await phone.stored('scans');

  await others.dblclick();
  await phone.sees(`Tree 1 of 10, leaf ${analysis.leaves.length + 1}`);
  await expect(others).toBeDisabled();
  expect(await phone.stored('scans')).toMatchObject([{ count: analysis.leaves.length }]);
  await phone.page.reload();
  await phone.tab('History');
  await phone.sees(`${analysis.leaves.length} leaves`);
});

test('each leaf of a shoot has its own result, outline and share @long', async ({ newPhone }) => {
  test.skip(!hasSharedPhotos, 'needs ../shared/photos');
  const phone = await (await newPhone()).install();
  await phone.addPhotos(await shoot());
  await phone.tap(/^Rust/, /^Leaf \d: Rust/);
  await expect(phone.button(/^Leaf \d: Nothing found/).first()).toBeVisible();
  const [{ analysis }] = await phone.stored('scans');
  await expect(phone.page.locator('.leaf-marks .outline')).toHaveCount(analysis.leaves.length);

  // The damage lies on the upper leaf, which has the rust.
  const stage = await phone.page.locator('.stage').boundingBox();
  const damage = await phone.page.locator('[data-chosen=true] .damage').boundingBox();
  expect(damage.width).toBeGreaterThan(5);
  expect(damage.y + damage.height).toBeLessThan(stage.y + 0.52 * stage.height);

  await expect(phone.field('Damaged area').locator(':checked')).toHaveText(/^About [\d.]+%/);
  await phone.field('Damaged area').selectOption({ label: '15%' });
  await phone.sees('Change saved');
  await phone.tap('Confirm');
  await phone.sees(/^Confirmed$/);
  const [{ affected, severity, review }] = await phone.stored('scans');
  const rusty = analysis.leaves.findIndex(({ verdict }) => verdict === 'diseased');
  expect([affected[rusty], severity]).toEqual([0.15, null]);
  expect(review.leaves.map(({ unconfirmed }) => !unconfirmed)).toEqual(
    analysis.leaves.map((_, index) => index === rusty),
  );
});

test('the card that confirms a photo shows each of its diseases, on a narrow phone @long', async ({
  newPhone,
}) => {
  test.skip(!hasSharedPhotos, 'needs ../shared/photos');
  const phone = await (await newPhone(SMALL)).install();
  await phone.addPhotos({
    name: 'two.jpg',
    buffer: await sharp(realPhoto('frogeye+scab.jpg')).resize(1600).toBuffer(),
  });
  const names = phone.savedCard.locator('strong');
  await expect(names).toHaveText('Frogeye · Scab', { timeout: 90_000 });
  const hidden = (x) => [x.scrollWidth - x.clientWidth, x.scrollHeight - x.clientHeight];
  expect(Math.max(...(await names.evaluate(hidden)))).toBeLessThan(4);
});
