import { Download, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '../app/language.ts';
import { Button, Sheet } from './controls.tsx';

/** Long enough for the browser to have begun reading, even after asking where to save. */
const KEEP_URL_MS = 600_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

interface Props {
  file: File;
  onHandedOver?(): void;
  onClose(): void;
}

/** A share sheet opens only straight after a tap, so the file is made first and offered here. */
export function FileSheet({ file, onHandedOver, onClose }: Props): ReactNode {
  const { t, format } = useLanguage();
  function done(): void {
    onHandedOver?.();
    onClose();
  }
  function save(): void {
    download(file);
    done();
  }
  // Chrome says that it can share any file, then refuses some types.
  const share = (): Promise<void> =>
    navigator.share({ files: [file] }).then(done, ({ name }: Error) => {
      if (name !== 'AbortError') save();
    });
  return (
    <Sheet title={t.fileReady} onClose={onClose}>
      <p className="quiet">
        {file.name} · {format.bytes(file.size)}
      </p>
      <div className="pairs">
        {navigator.canShare?.({ files: [file] }) && (
          <Button icon={Share2} label={t.share} onClick={share} />
        )}
        <Button className="primary" icon={Download} label={t.download} onClick={save} />
      </div>
    </Sheet>
  );
}
