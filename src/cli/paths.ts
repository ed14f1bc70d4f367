import { fileURLToPath } from 'node:url';

// This file is two folders deep both as source and once built.
const inPackage = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const IS_BUILT = import.meta.url.endsWith('.js');
export const APP_FOLDER = inPackage('dist/app');
export const MODELS_FOLDER = inPackage('models');
