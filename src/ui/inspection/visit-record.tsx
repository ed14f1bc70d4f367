import type { ReactNode } from 'react';
import { setVisitDay } from '../../actions/visits.ts';
import { dayOf } from '../../domain/calendar.ts';
import type { Inspection } from '../../domain/records.ts';
import type { Changes } from '../../domain/tracking.ts';
import { edit } from '../../storage/changes.ts';
import { useLanguage } from '../app/language.ts';
import { Input } from '../components/fields.tsx';
import { Card } from '../components/layout.tsx';
import { RecordNote } from '../components/record-note.tsx';
import { StageSelect } from './stage-select.tsx';

/** What the scout writes down about a visit. */
export function VisitRecord({ inspection }: { inspection: Inspection }): ReactNode {
  const { t, format } = useLanguage();
  const { id, startedAt, enteredAt } = inspection;
  const change = (changes: Changes<Inspection>) => edit('inspections', [id], () => changes);
  return (
    <Card>
      <RecordNote
        kind="inspections"
        id={inspection.id}
        field="advice"
        label={t.visitAdvice}
        value={inspection.advice}
      />
      <RecordNote
        kind="inspections"
        id={inspection.id}
        field="notes"
        label={t.fields.notes}
        value={inspection.notes}
      />
      <RecordNote
        kind="inspections"
        id={inspection.id}
        field="action"
        label={t.fields.action}
        value={inspection.action}
      />
      <div className="pairs">
        <Input
          label={t.visitDate}
          type="date"
          required
          min="2000-01-01"
          max={dayOf(Date.now())}
          defaultValue={dayOf(startedAt)}
          onChange={({ target }) => target.validity.valid && setVisitDay(id, target.value)}
        />
        <Input
          label={t.fields.followUp}
          type="date"
          max="9999-12-31"
          defaultValue={inspection.followUp ?? ''}
          onChange={({ target }) =>
            target.validity.valid && change({ followUp: target.value || null })
          }
        />
      </div>
      {dayOf(enteredAt) !== dayOf(startedAt) && (
        <p className="quiet">{t.enteredOn(format.day(enteredAt))}</p>
      )}
      <Input
        label={t.fields.observer}
        defaultValue={inspection.observer}
        onChange={({ target }) => change({ observer: target.value })}
      />
      <StageSelect value={inspection.stage} onChoose={(stage) => change({ stage })} />
    </Card>
  );
}
