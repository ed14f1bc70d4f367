import shipped from '../../models/manifest.json' with { type: 'json' };
import type { DiseaseModel, Manifest, ModelFile } from './manifest.ts';

/** The built-in model. */
export const MODEL = shipped as Manifest;

export const DISEASES: string[] = MODEL.diseases.map(({ id }) => id);

/** The diseases that are looked for, and what one box marks for each. */
export type Sought = Record<string, DiseaseModel['marks']>;

export const soughtBy = ({ diseases }: Manifest): Sought =>
  Object.fromEntries(diseases.map(({ id, marks }) => [id, marks]));

export const titleOf = ({ name, version }: Manifest): string => `${name} ${version}`;

/** The graph for live frames. A GPU has no use for int8. */
export const quickFileOf = ({ files }: Manifest, onGpu = false): ModelFile =>
  (onGpu ? files.slim : files.int8) ?? files.float;

/** Each disease once: the built-in ones in their order, then the others by name. */
export function inOrder(diseases: Iterable<string>): string[] {
  const all = new Set(diseases);
  return [...DISEASES.filter((id) => all.delete(id)), ...[...all].sort()];
}
