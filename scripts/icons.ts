import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import type { Plugin } from 'vite';

/** Phones want PNG icons; these are drawn from the one SVG, whose leaf fits any mask. */
export function icons(sizes: number[]): Plugin {
  return {
    name: 'icons',
    async generateBundle() {
      for (const size of sizes) {
        const source = await sharp(readFileSync('public/icon.svg')).resize(size).png().toBuffer();
        this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source });
      }
    },
  };
}
