import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Scan } from '../../domain/records.ts';
import { awaitsReview, isDrawing, outcomeOf } from '../../domain/scans.ts';
import { describeFindings } from '../../locales/sentences.ts';
import { usePicture } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { Badge, LinkRow } from './layout.tsx';

export function Thumbnail({ id }: { id: string }): ReactNode {
  const { url } = usePicture(id, 'thumbnails');
  return url && <img src={url} alt="" />;
}

interface Props {
  scan: Scan;
  /** In place of the findings. */
  title?: string | undefined;
  detail: ReactNode;
}

function useParts({ scan, title, detail }: Props) {
  const { t } = useLanguage();
  const outcome = outcomeOf(scan);
  // In a row, one disease's count would push the next one's name out of sight.
  const boxes = outcome.diseases.length > 1 ? [] : outcome.boxes;
  return {
    lead: <span className="thumbnail">{scan.photo ? <Thumbnail id={scan.id} /> : <Eye />}</span>,
    title: title ?? describeFindings(t, { ...outcome, boxes }),
    detail: (
      <>
        {isDrawing(scan) && <Badge tone="plain">{t.drawing}</Badge>}
        {awaitsReview(scan) && scan.analysis && <Badge tone="warn">{t.unconfirmed}</Badge>} {detail}
      </>
    ),
  };
}

export const ScanRow = (props: Props): ReactNode => (
  <LinkRow to={{ screen: 'scan', id: props.scan.id }} {...useParts(props)} />
);

export function ScanChoice(props: Props & { isChosen: boolean; onToggle(): void }): ReactNode {
  const { lead, title, detail } = useParts(props);
  return (
    <label className="choice">
      {lead}
      <span className="grow">
        <strong>{title}</strong>
        <span className="quiet">{detail}</span>
      </span>
      <input type="checkbox" checked={props.isChosen} onChange={props.onToggle} />
    </label>
  );
}
