import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { outcomeOf } from '../../domain/scans.ts';
import { DAY } from '../../domain/summary.ts';
import { blockTitle, describeFindings } from '../../locales/sentences.ts';
import { BIN_DAYS, type Deletion, emptyBin, readBin, takeOutOfBin } from '../../storage/bin.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { Button, Sheet } from '../components/controls.tsx';
import { Empty, Screen } from '../components/layout.tsx';

function Entry({
  deletion: { blocks, inspections, scans, deletedAt },
}: {
  deletion: Deletion;
}): ReactNode {
  const { t, format } = useLanguage();
  const [[block], [inspection], [scan]] = [blocks, inspections, scans];
  const title = block
    ? blockTitle(block)
    : inspection
      ? `${inspection.protocol ? t.survey : t.spotCheck} · ${format.day(inspection.startedAt)}`
      : describeFindings(t, outcomeOf(scan!));
  return (
    <div className="row">
      <span className="grow">
        <strong>{title}</strong>
        <span className="quiet">
          {t.leavesDone(scans.length)} · {t.keptUntil(format.shortDay(deletedAt + BIN_DAYS * DAY))}
        </span>
      </span>
      <button type="button" onClick={() => takeOutOfBin(deletedAt)}>
        {t.putBack}
      </button>
    </div>
  );
}

export function BinScreen(): ReactNode {
  const { t } = useLanguage();
  const deletions = useQuery(readBin);
  const [isAsking, setAsking] = useState(false);
  const empty = { className: 'danger', icon: Trash2, label: t.emptyBin };
  return (
    <Screen title={t.bin}>
      {deletions?.length === 0 && <Empty icon={Trash2} {...t.binIsEmpty} />}
      {deletions && deletions.length > 0 && (
        <>
          <div className="card list">
            {deletions.map((deletion) => (
              <Entry key={deletion.deletedAt} deletion={deletion} />
            ))}
          </div>
          <Button {...empty} onClick={() => setAsking(true)} />
        </>
      )}
      {/* The one step that cannot be undone is the one that asks first. */}
      {isAsking && (
        <Sheet title={t.cannotBeUndone} onClose={() => setAsking(false)}>
          <Button
            {...empty}
            onClick={() => emptyBin(Number.POSITIVE_INFINITY).then(() => setAsking(false))}
          />
        </Sheet>
      )}
    </Screen>
  );
}
