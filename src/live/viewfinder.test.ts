import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { around, centreOf, scaled } from '../domain/geometry.ts';
import { seededRandom } from '../lib/random.ts';
import { film, hold, pan } from '../testing/film.ts';
import { hasSharedPhotos, realPhoto } from '../testing/programs.ts';
import { GLIMPSE_SIDE } from './glimpse.ts';
import { Viewfinder } from './viewfinder.ts';

// The detector is a stand-in here, which boxes each photo loosely. `e2e/live.spec.ts` has the real one.

const SIZE = { width: GLIMPSE_SIDE, height: 86 };
const FRAME_MS = 100;
/** The fourth photo of each film has no leaf. */
const GRASS = 3;

function mottled(seed: number) {
  const random = seededRandom(seed);
  const raw = { width: 30, height: 20, channels: 1 };
  const data = Buffer.alloc(600).map(() => 60 + 120 * random());
  return sharp(data, { raw }).png().toBuffer();
}

const made = await Promise.all([1, 2, 3, 4].map(mottled));
const real = [...['rust', 'healthy', 'scab'].map((name) => realPhoto(`${name}.jpg`)), made[GRASS]];

/** `change` may alter what the detector says of a frame, or what the scout does. */
async function watch(photos, aims, change = (_index: number, _viewfinder) => ({})) {
  const [viewfinder, random] = [new Viewfinder(), seededRandom(3)];
  const stray = () => 8 * (random() - 0.5);
  return (await film(photos, SIZE, aims)).map(({ pixels, places }, index) => {
    const { disease, mayFire = true, far, flaw } = change(index, viewfinder) ?? {};
    const leaves = places
      .map((place, photo) => ({ place, photo }))
      .filter(({ place, photo }) => photo !== GRASS && place.width > 0.4 * SIZE.width)
      .sort((a, b) => b.place.width - a.place.width)
      .map(({ place, photo }) => {
        const { x, y } = centreOf(place);
        return {
          ...around({ x: x + stray(), y: y + stray() }, scaled(place, 0.7 + stray() / 50)),
          photo,
          verdict: disease ? 'diseased' : 'clean',
          diseases: disease ? [{ id: disease, score: 0.9 }] : [],
        };
      });
    const boxes = disease ? [{ disease, x: 60, y: 40, width: 9, height: 9, leaf: 0 }] : [];
    const frame = {
      size: SIZE,
      findings: { leaves, boxes, far },
      flaw,
      glimpse: pixels,
    };
    const { mayFireNext } = viewfinder;
    const view = viewfinder.see(frame, mayFire, index * FRAME_MS);
    if (view.shouldFire) expect(mayFireNext).toBe(true);
    return { ...view, photo: leaves[0]?.photo };
  });
}

describe.each([
  ['made', made],
  ['real', real],
])('hands-free, on %s photos', (kind, photos) => {
  const run = test.skipIf(kind === 'real' && !hasSharedPhotos);
  const saved = async (aims, change?) =>
    (await watch(photos, aims, change)).filter((view) => view.shouldFire).map(({ photo }) => photo);
  const each = (film) => [0, 1, 2].flatMap(film);

  run.each([
    ['swapped in one place', each((at) => hold(at, 15))],
    ['with grass between', each((at) => [...hold(at, 15), ...hold(GRASS, 2)])],
    ['panned along with stops', each((at) => [...hold(at, 12), ...pan(at, at + 1, 6)])],
    ['panned along with no stop', [...hold(0, 5), ...pan(0, 2.4, 80)]],
    ['panned there and back', [...hold(0, 9), ...pan(0, 2, 70), ...hold(2, 9), ...pan(2, 0, 70)]],
    ['shaken', each((at) => [...hold(at, 12), ...hold(at, 20, 0.1), ...hold(at, 12)])],
    ['shown twice', [...each((at) => hold(at, 12)), ...each((at) => hold(at, 12, 0.04))]],
  ])('three leaves %s are each saved once', async (_, aims) => {
    expect(await saved(aims)).toEqual([0, 1, 2]);
  });

  run('a leaf shot by hand is left alone, and the next is saved', async () => {
    for (const frame of [0, 3]) {
      const byHand = (index, viewfinder) =>
        void (index === frame && viewfinder.noteSaved(index * FRAME_MS));
      expect(await saved([...hold(0, 20), ...hold(1, 20)], byHand)).toEqual([1]);
    }
  });

  run('two leaves that take turns as the main one give one photo', async () => {
    expect(await saved([...hold(0.47, 15), ...hold(0.53, 15)])).toEqual([0]);
  });

  run('a leaf waits until it is sharp and a photo may be taken', async () => {
    expect(await saved(hold(0, 20), () => ({ flaw: 'blurred' }))).toEqual([]);
    expect(await saved(hold(0, 20), () => ({ mayFire: false }))).toEqual([]);
    expect(await saved(hold(0, 30), (index) => ({ mayFire: index > 15 }))).toEqual([0]);
  });
});

const names = (views) => views.map(({ findings }) => findings?.diseases[0]?.id[0] ?? '-').join('');
const saying = (script: string) => (index: number) => ({
  disease: { r: 'rust', s: 'scab' }[script[index]],
});

test('a name needs three frames, outlives a lapse, and then goes', async () => {
  const views = await watch(made, hold(0, 16), saying('-s---rrr-rr-----'));
  expect(names(views)).toBe('-------rrrrrrr--');
  expect(views[1].findings).toBeUndefined();
  expect(views[6].findings.boxes).toEqual([]);
  expect(views[7].findings.boxes).toHaveLength(1);
});

test('frames of different leaves do not add up, and no name passes to the next leaf', async () => {
  const glances = [0, 1, 2].flatMap((at) => hold(at, 2));
  expect(names(await watch(made, glances, saying('rrrrrr')))).toBe('------');
  const swap = [...hold(0, 5), ...hold(1, 4)];
  expect(names(await watch(made, swap, saying('rrrrr')))).toBe('--rrr----');
});

test('hints name what is wrong with the picture', async () => {
  const faults = [{}, { flaw: 'dark' }, { flaw: 'blurred' }, { flaw: 'blurred' }, { far: true }];
  const views = await watch(made, [...hold(0, 3), ...hold(GRASS, 2)], (index) => faults[index]);
  expect(views.map(({ hint }) => hint)).toEqual([undefined, 'dark', 'blurred', undefined, 'far']);
});

test('the pace drops on a still picture or with no leaf, and returns with the first change', async () => {
  const aims = [...hold(0, 7, 0), ...hold(GRASS, 5, 0.1), ...hold(1, 2, 0)];
  const views = await watch(made, aims, () => ({ mayFire: false }));
  expect(views.map(({ pace }) => pace[0]).join('')).toBe('nnnnooonnlllnn');
});
