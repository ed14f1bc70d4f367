export type ProblemCode =
  | 'photo-empty'
  | 'photo-not-an-image'
  | 'photo-cut-short'
  | 'photo-damaged'
  | 'photo-heic'
  | 'photo-too-many-bytes'
  | 'photo-too-many-pixels'
  | 'archive-not-a-zip'
  | 'archive-not-ours'
  | 'archive-too-large'
  | 'archive-too-new'
  | 'archive-file-missing'
  | 'archive-file-damaged'
  | 'model-not-ours'
  | 'model-too-large'
  | 'model-too-new'
  | 'model-file-missing'
  | 'model-file-damaged'
  | 'model-wrong-answer'
  | 'model-lost'
  | 'database-too-new'
  | 'storage-full'
  | 'storage-unavailable'
  | 'download-failed'
  | 'download-damaged'
  | 'detector-failed';

/** A failure that the user can be told about, in their own language. */
export class Problem extends Error {
  readonly code: ProblemCode;
  /** The file at fault, where there is one. */
  readonly subject: string;

  constructor(code: ProblemCode, subject = '', options?: ErrorOptions) {
    super(`${code} ${subject}`.trim(), options);
    this.code = code;
    this.subject = subject;
  }
}
