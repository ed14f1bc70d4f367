import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../components/controls.tsx';
import { useWatch } from './hooks.ts';
import { useLanguage } from './language.ts';
import { update } from './offline.ts';
import { toast } from './toast.ts';

export function Notices(): ReactNode {
  const { t } = useLanguage();
  const message = useWatch(toast);
  const applyUpdate = useWatch(update);
  const [isPostponed, setPostponed] = useState(false);
  const dismiss = (): void => toast.set(undefined);
  return (
    <div className="notices" role="status">
      {applyUpdate && !isPostponed && (
        <div className="toast">
          <p>{t.updateReady}</p>
          <button type="button" onClick={applyUpdate}>
            {t.update}
          </button>
          <IconButton icon={X} label={t.later} onClick={() => setPostponed(true)} />
        </div>
      )}
      {message && (
        <div className="toast" data-error={message.isError}>
          <p>{message.text}</p>
          {message.undo && (
            <button
              type="button"
              onClick={() => {
                dismiss();
                void message.undo?.();
              }}
            >
              {t.undo}
            </button>
          )}
          <IconButton icon={X} label={t.close} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
