import { useState } from 'react';
import { analyseShot } from '../../actions/analyse.ts';
import {
  leafHere,
  recordByEye,
  recordGalleryPhoto,
  recordOtherLeaves,
  recordRestClean,
  recordSample,
  recordShot,
  takeBackLastTap,
} from '../../actions/record-leaf.ts';
import type { Inspection, Review, Scan } from '../../domain/records.ts';
import { outcomeOf } from '../../domain/scans.ts';
import { Observable } from '../../lib/observable.ts';
import { saving } from '../../lib/saves.ts';
import { isLost } from '../../storage/connection.ts';
import { readLive } from '../../storage/queries.ts';
import { keepThroughReload } from '../../storage/rescue.ts';
import { useTask } from '../app/hooks.ts';
import { language } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { dismiss, say, toast } from '../app/toast.ts';
import { allowSound, signalSaved } from './feedback.ts';

export interface Unsaved {
  leaf: Scan;
  photo: Blob;
  error: unknown;
}

export interface Imported {
  added: number;
  /** With no error, it was here already. */
  skipped: { name: string; error?: unknown }[];
}

/** A photo that could not be stored. It outlives the screen, so the user can go and make room. */
export const unsaved = new Observable<Unsaved | undefined>(undefined);
const askBeforeLeaving = (event: Event): unknown => unsaved.get() && event.preventDefault();
addEventListener('beforeunload', askBeforeLeaving);

let letUpdateGo = (): void => {};
unsaved.subscribe(() => {
  letUpdateGo();
  if (unsaved.get()) void saving(new Promise<void>((resolve) => (letUpdateGo = resolve)));
});

/** After a lost database only a reload helps, so the photo is put where that does not lose it. */
async function hold(held: Unsaved): Promise<void> {
  unsaved.set(held);
  if (!isLost.get()) return;
  await keepThroughReload(held.leaf, held.photo);
  removeEventListener('beforeunload', askBeforeLeaving);
  location.reload();
}

/** All the ways to record a leaf. A failure is left to reach the user. */
export function useCapture(inspection: Inspection | undefined) {
  const visit = inspection?.id ?? null;
  const [savedId, setSavedId] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const [imported, setImported] = useState<Imported>();
  const importing = useTask();

  /** Each tap ends what the one before had to say, so that Undo means this one. Errors stay. */
  function beginTap(): void {
    allowSound();
    if (!toast.get()?.isError) dismiss();
    setSavedId(undefined);
  }

  function whileBusy<T>(work: Promise<T>): Promise<T> {
    setBusy(true);
    return work.finally(() => setBusy(false));
  }

  async function keep(leaf: Scan, shot: Blob | Promise<Blob>): Promise<void> {
    beginTap();
    const storing = recordShot(leaf, shot).then(
      () => unsaved.set(undefined),
      async (error: unknown) => hold({ leaf, photo: await shot, error }),
    );
    const analysing = analyseShot(leaf.id, shot, storing);
    await whileBusy(saving(storing));
    if (unsaved.get()) return;
    setSavedId(leaf.id);
    signalSaved(false);
    await analysing;
    const scan = await readLive('scans', leaf.id);
    if (scan && outcomeOf(scan).verdict === 'diseased') signalSaved(true);
  }

  return {
    savedId,
    isBusy,
    importing: importing.running,
    imported,
    dismissImported: () => setImported(undefined),
    shoot: (photo: Promise<Blob>) => keep(leafHere(visit), photo),
    retry: ({ leaf, photo }: Unsaved) => keep(leaf, photo),
    async byEye(review: Review, severity: number | null = null): Promise<void> {
      beginTap();
      const scan = await recordByEye(inspection!, review, severity);
      signalSaved(outcomeOf(scan).verdict !== 'clean');
    },
    async restIsClean(): Promise<void> {
      beginTap();
      if ((await recordRestClean(inspection!)).length > 0) signalSaved(false);
    },
    countOthers: (id: string) => recordOtherLeaves(id).then(() => signalSaved(false)),
    async undo(): Promise<unknown> {
      const undoMessage = toast.get()?.undo;
      beginTap();
      if (undoMessage) return undoMessage();
      const leaves = await takeBackLastTap(visit!);
      if (leaves > 0) say({ text: language.get().t.leavesTakenBack(leaves) });
    },
    async trySample(): Promise<void> {
      go({ screen: 'scan', id: (await whileBusy(recordSample())).id });
    },
    addFiles: (files: File[]) =>
      importing.run(async ({ signal, onProgress }) => {
        beginTap();
        const result: Imported = { added: 0, skipped: [] };
        async function addEach(): Promise<void> {
          for (const [index, file] of files.entries()) {
            if (signal.aborted) break;
            onProgress(index / files.length);
            try {
              const scan = await recordGalleryPhoto(file, visit);
              if (scan) setSavedId(scan.id);
              if (scan) result.added++;
              else result.skipped.push({ name: file.name });
            } catch (error) {
              result.skipped.push({ name: file.name, error });
            }
          }
        }
        await saving(addEach());
        if (files.length > 1 || result.skipped.length > 0) setImported(result);
      }),
  };
}

export type Capture = ReturnType<typeof useCapture>;
