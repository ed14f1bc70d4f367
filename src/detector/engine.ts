import type { Input, ModelFile, StoredFile } from '../domain/manifest.ts';
import type { Subject } from '../inference/examine.ts';
import type { Letterbox } from '../inference/letterbox.ts';
import type { Frame } from '../live/frame.ts';

/** A network as an engine needs it. */
export interface Graph {
  input: Input;
  /** Two graphs with one hash are opened once. */
  file: Omit<ModelFile, 'bytes' | 'knownAnswer'>;
  read(file: Pick<StoredFile, 'sha256'>): Promise<Uint8Array>;
}

export interface Still extends Subject {
  /** The input that a look makes, for a network that runs elsewhere. */
  sample(box: Letterbox, padding: number): Promise<Float32Array>;
}

/** The networks on one backend. A subject is good until the next is made. */
export interface Engine {
  /** For one look at a whole frame, as fast as can be. */
  live(frame: Frame): Subject;
  /** For several looks, in full detail and precision. */
  still(photo: ImageBitmap): Promise<Still>;
}
