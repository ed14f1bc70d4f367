import shipped from '../../models/manifest.json' with { type: 'json' };
import type { DiseaseModel, Manifest, ModelFile, Pass, StoredFile } from './manifest.ts';

/** The built-in model. */
export const MODEL = shipped as Manifest;

export const DISEASES: string[] = MODEL.passes.still.diseases.map(({ id }) => id);

/** The diseases that are looked for, and what one box marks for each. */
export type Sought = Record<string, DiseaseModel['marks']>;

export const soughtBy = ({ passes }: Manifest): Sought =>
  Object.fromEntries(passes.still.diseases.map(({ id, marks }) => [id, marks]));

export const titleOf = ({ name, version }: Manifest): string => `${name} ${version}`;

/** The graph that a network runs on one kind of processor. A GPU has no use for int8. */
export const graphOf = ({ files }: Pick<Pass, 'files'>, onGpu = false): ModelFile =>
  (!onGpu && files.int8) || files.float;

export const graphsOf = (...networks: Pick<Pass, 'files'>[]): StoredFile[] =>
  networks.flatMap(({ files: { float, int8 } }) =>
    [float, float.decoder, float.half, int8].filter((file) => file !== undefined),
  );

/** Each disease once: the built-in ones in their order, then the others by name. */
export function inOrder(diseases: Iterable<string>): string[] {
  const all = new Set(diseases);
  return [...DISEASES.filter((id) => all.delete(id)), ...[...all].sort()];
}
