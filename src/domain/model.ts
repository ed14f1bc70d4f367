import shipped from '../../models/manifest.json' with { type: 'json' };
import type { Size } from './geometry.ts';

export type Precision = 'float' | 'int8';

export interface ModelFile {
  name: string;
  bytes: number;
  sha256: string;
  /** What this file must answer for `testPicture`. */
  knownAnswer: { labelLogits: number[]; bestLogit: number; tolerance: number };
}

export interface DiseaseModel {
  id: string;
  /** What one box marks: `spot`, `blotch` or `leaf`. */
  marks: string;
  /** The score from which the disease is named. */
  threshold: number;
  /** Once it is named, the score from which each further box is shown. */
  boxThreshold: number;
}

/** All that the app knows of a model. `docs/formats.md` describes the file. */
export interface Manifest {
  format: number;
  name: string;
  version: string;
  input: Size & { padding: number };
  queries: number;
  classes: string[];
  labels: string[];
  diseases: DiseaseModel[];
  /** Labels for things that the model knows it cannot name. */
  lookAlikes: string[];
  /** Sets of diseases that a photo often cannot tell apart. */
  confusable: string[][];
  thresholds: { unsure: number; lookAlike: number; noLeaf: number };
  files: Record<Precision, ModelFile>;
  /** Rectangles to paint in order: x, y, width, height, red, green, blue. */
  testPicture: number[][];
}

export const MODEL: Manifest = shipped;

export const DISEASES: string[] = MODEL.diseases.map(({ id }) => id);

export const marksOf = (disease: string): string | undefined =>
  MODEL.diseases.find(({ id }) => id === disease)?.marks;
