import { type LucideIcon, X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';
import { useLanguage } from '../app/language.ts';

type ButtonProps = { icon: LucideIcon; label: string } & ComponentProps<'button'>;

export const IconButton = ({ icon: Icon, label, ...rest }: ButtonProps): ReactNode => (
  <button type="button" className="icon" aria-label={label} title={label} {...rest}>
    <Icon />
  </button>
);

export const Button = ({ icon: Icon, label, ...rest }: ButtonProps): ReactNode => (
  <button type="button" {...rest}>
    <Icon />
    <span>{label}</span>
  </button>
);

interface FileButtonProps extends ButtonProps {
  accept: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ accept, multiple, onFiles, ...rest }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

interface SheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog that rises from under the thumb. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const { t } = useLanguage();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="sheet" aria-labelledby={heading} onClose={onClose}>
      <header>
        <h2 id={heading} className="grow">
          {title}
        </h2>
        <IconButton icon={X} label={t.close} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

interface ProgressProps {
  label: string;
  share: number;
  onCancel(): void;
}

export function ProgressSheet({ label, share, onCancel }: ProgressProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Sheet title={label} onClose={onCancel}>
      <progress aria-label={label} value={share} />
      <Button icon={X} label={t.cancel} onClick={onCancel} />
    </Sheet>
  );
}
