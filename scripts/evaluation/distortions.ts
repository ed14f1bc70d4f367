import sharp, { type Sharp } from 'sharp';

const applying =
  (change: (image: Sharp) => Sharp | Promise<Sharp>) =>
  async (content: Buffer): Promise<Buffer> =>
    (await change(sharp(content))).png({ compressionLevel: 0 }).toBuffer();

async function halfSize(image: Sharp): Promise<Sharp> {
  const { width, height } = await image.metadata();
  const [left, top] = [Math.round(width / 4), Math.round(height / 4)];
  const margins = { left, right: left, top, bottom: top, background: '#5a7846' };
  return image.resize(Math.round(width / 2)).extend(margins);
}

/** A hand that moves the picture by `share` of its width while the shutter is open. */
const shaken = (share: number) => async (image: Sharp) => {
  const side = 2 * Math.round((share * (await image.metadata()).width) / 2) + 1;
  const kernel = Array.from({ length: side ** 2 }, (_, at) => Number(at % (side + 1) === 0));
  return image.convolve({ width: side, height: side, kernel });
};

/** What hides lesions, so that no leaf may be called clean. */
export const SPOILERS = {
  blurred: applying(shaken(0.04)),
  dark: applying((image) => image.linear(0.1, 0)),
  'washed-out': applying((image) => image.linear(3, 0)),
  colourless: applying((image) => image.greyscale()),
};

/** What an orchard does to a photo, and a model should shrug off. */
export const DISTORTIONS = {
  '0.4 times the brightness': applying((image) => image.linear(0.4, 0)),
  '1.5 times the brightness': applying((image) => image.linear(1.5, 0)),
  'a warm cast of 20%': applying((image) => image.linear([1.2, 1, 0.8], [0, 0, 0])),
  'a cool cast of 20%': applying((image) => image.linear([0.8, 1, 1.2], [0, 0, 0])),
  'a blur of 1 pixel': applying((image) => image.blur(1)),
  'a quarter turn': applying((image) => image.rotate(90)),
  'the leaf at half size': applying(halfSize),
};
