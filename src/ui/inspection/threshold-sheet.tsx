import { Check, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { PROTOCOLS } from '../../domain/protocols.ts';
import type { Inspection, Protocol, Threshold } from '../../domain/records.ts';
import { edit } from '../../storage/changes.ts';
import { useLanguage } from '../app/language.ts';
import { Button, Sheet } from '../components/controls.tsx';
import { Form, Input, Select } from '../components/fields.tsx';

interface Props {
  inspection: Inspection;
  disease: string;
  onClose(): void;
}

export function ThresholdSheet({ inspection, disease, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const thresholdIn = (protocol: Protocol | null | undefined): Threshold | undefined =>
    protocol?.thresholds.find((each) => each.disease === disease);
  const current = thresholdIn(inspection.protocol);
  const published = thresholdIn(PROTOCOLS.find(({ id }) => id === inspection.protocol?.id));

  async function set(threshold: Threshold | undefined): Promise<void> {
    await edit('inspections', [inspection.id], ({ protocol }) => {
      const others = protocol?.thresholds.filter((each) => each.disease !== disease) ?? [];
      return {
        protocol: protocol && {
          ...protocol,
          thresholds: threshold ? [...others, threshold] : others,
        },
      };
    });
    onClose();
  }
  function save(field: (name: string) => string): Promise<void> {
    if (field('percent') === '') return set(undefined);
    const share = Math.round(Number(field('percent')) * 100) / 10_000;
    const unit = field('unit') as Threshold['unit'];
    const isPublished = share === published?.share && unit === published.unit;
    return set({ disease, unit, share, source: isPublished ? published.source : null });
  }
  return (
    <Sheet title={`${t.threshold}: ${t.diseaseName(disease)}`} onClose={onClose}>
      <Form onSave={save}>
        <p className="quiet">{t.thresholdHelp}</p>
        <div className="pairs">
          <Input
            label={t.perCent}
            name="percent"
            type="number"
            inputMode="decimal"
            min={0}
            max={100}
            step={0.01}
            defaultValue={current && Math.round(current.share * 10_000) / 100}
          />
          <Select
            label={t.countedOn}
            name="unit"
            defaultValue={current?.unit}
            options={[
              ['leaf', t.units.leaf],
              ['shoot', t.units.shoot],
            ]}
          />
        </div>
        <div className="pairs">
          {published && (
            <Button icon={RotateCcw} label={t.usePublished} onClick={() => set(published)} />
          )}
          <Button type="submit" className="primary" icon={Check} label={t.save} />
        </div>
      </Form>
    </Sheet>
  );
}
