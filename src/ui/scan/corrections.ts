import type { Review, Scan } from '../../domain/records.ts';
import { confirmed } from '../../domain/scans.ts';
import { edit } from '../../storage/changes.ts';
import { language } from '../app/language.ts';
import { say } from '../app/toast.ts';

/** Makes the scout's word what `change` makes of the outcome so far, and offers Undo. */
export async function correct(
  { id }: Scan,
  change: (review: Review) => Review | null,
): Promise<void> {
  let before: Review | null = null;
  await edit('scans', [id], (stored) => {
    before = stored.review;
    return { review: change(confirmed(stored)) };
  });
  say({
    text: language.get().t.changed,
    undo: () => edit('scans', [id], () => ({ review: before })),
  });
}
