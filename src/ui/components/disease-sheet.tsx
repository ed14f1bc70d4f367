import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sought } from '../../domain/model.ts';
import { useLanguage } from '../app/language.ts';
import { Button, Sheet } from './controls.tsx';
import { Swatch } from './layout.tsx';

interface Props {
  title: string;
  sought: Sought;
  onPick(disease: string): void;
  onSomethingElse?(): void;
  onClose(): void;
}

export function DiseaseSheet({
  title,
  sought,
  onPick,
  onSomethingElse,
  onClose,
}: Props): ReactNode {
  const { t } = useLanguage();
  const closingAfter = (action: () => void) => (): void => {
    action();
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <div className="pairs">
        {Object.keys(sought).map((disease) => (
          <button key={disease} type="button" onClick={closingAfter(() => onPick(disease))}>
            <Swatch disease={disease} />
            <span>{t.diseaseName(disease)}</span>
          </button>
        ))}
        {onSomethingElse && (
          <Button
            icon={CircleHelp}
            label={t.verdicts['something-else']}
            onClick={closingAfter(onSomethingElse)}
          />
        )}
      </div>
    </Sheet>
  );
}
