import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISEASES } from '../../domain/model.ts';
import { newScan, seenByEye } from '../../domain/scans.ts';
import { scans } from '../../testing/arbitraries.ts';
import { exported, jobOf } from '../../testing/exports.ts';
import { LAYOUTS } from './annotations.ts';
import { flawOf } from './dataset.ts';

test('COCO, YOLO and VOC each give the boxes back', async () => {
  await fc.assert(
    fc.property(scans, async ([{ review }]) => {
      const { boxes } = review;
      const file = (layout, path) => {
        const files = layout.annotate([{ name: 'a', width: 1000, height: 900, boxes }], DISEASES);
        return new Response(new Map(files).get(path)).text();
      };
      const expected = boxes.map((x) => [x.disease, x.x, x.y, x.width, x.height]);

      const coco = JSON.parse(await file(LAYOUTS.coco, 'annotations.json'));
      const nameOf = (id) => coco.categories.find((each) => each.id === id).name;
      expect(coco.annotations.map((x) => [nameOf(x.category_id), ...x.bbox])).toEqual(expected);

      const yolo = (await file(LAYOUTS.yolo, 'labels/a.txt'))
        .split('\n')
        .slice(0, -1)
        .map((line) => line.split(' ').map(Number));
      const pixels = ([id, x, y, w, h]) => [
        DISEASES[id],
        ...[(x - w / 2) * 1000, (y - h / 2) * 900, w * 1000, h * 900].map((n) =>
          Math.abs(Math.round(n)),
        ),
      ];
      expect(yolo.map(pixels)).toEqual(expected);

      const voc = (await file(LAYOUTS.voc, 'Annotations/a.xml')).matchAll(
        /<name>(\w+).*<xmin>(\d+)\D+(\d+)\D+(\d+)\D+(\d+)/g,
      );
      expect(
        [...voc].map(([, name, x, y, right, bottom]) => [
          name,
          x - 1,
          y - 1,
          right - x + 1,
          bottom - y + 1,
        ]),
      ).toEqual(expected);
    }),
  );
});

const rect = { x: 0, y: 0, width: 9, height: 9 };
const rust = { ...seenByEye(['rust']), boxes: [{ disease: 'rust', ...rect }] };
const photoWith = (review, origin = 'camera') =>
  newScan(1, { review, photo: { width: 90, height: 90, type: 'image/jpeg', origin } });
const withSecondLeaf = (second) => ({
  ...rust,
  leaves: [{ diseases: ['rust'] }, { diseases: [], ...second }].map((leaf) => ({
    ...{ ...rect, somethingElse: false },
    ...leaf,
  })),
});

test.each([
  [undefined, rust],
  [undefined, seenByEye([])],
  [undefined, withSecondLeaf({})],
  ['unconfirmed', null],
  ['unconfirmed', withSecondLeaf({ unconfirmed: 'unsure' })],
  ['unnamed', { ...seenByEye([]), somethingElse: true }],
  ['unnamed', withSecondLeaf({ somethingElse: true })],
  ['crowded', { ...rust, crowded: true }],
  ['unboxed', { ...rust, diseases: ['rust', 'aphids'] }],
  ['unboxed', withSecondLeaf({ diseases: ['rust'] })],
])('no damage is taught as background: %s @durability', (flaw, review) => {
  expect(flawOf(photoWith(review))).toBe(flaw);
});

test('a set with no usable photo is refused, with the reasons', async () => {
  const all = [photoWith(null), photoWith(null), photoWith(rust, 'drawing'), photoWith(rust)];
  await expect(exported('yolo', jobOf({ scans: all }))).rejects.toMatchObject({
    code: 'export-no-photos',
    subject:
      '2 photos left out: not confirmed. 1 photo left out: a drawing. 1 photo left out: no longer on this phone.',
  });
});
