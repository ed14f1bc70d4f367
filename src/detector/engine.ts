import type { Input, ModelFile, StoredFile } from '../domain/manifest.ts';
import type { Measurable, Subject } from '../inference/looks.ts';
import type { Frame } from '../live/frame.ts';

/** A network as an engine needs it. */
export interface Graph {
  input: Input;
  /** Two graphs with one hash are opened once. */
  file: Omit<ModelFile, 'bytes' | 'knownAnswer'>;
  read(file: Pick<StoredFile, 'sha256'>): Promise<Uint8Array>;
}

/** The networks on one backend. A subject is good until the next is made. */
export interface Engine {
  /** For a look at a frame or a part of it, as fast as can be. */
  live(frame: Frame): Subject;
  /** For several looks, in full detail and precision. */
  still(photo: ImageBitmap): Promise<Measurable>;
}
