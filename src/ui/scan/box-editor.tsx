import { Check, Maximize2, Minimize2, Pencil, SquarePlus, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Box } from '../../domain/findings.ts';
import {
  around,
  centreOf,
  keptWithin,
  type Point,
  roundedToPixels,
  type Size,
  scaled,
} from '../../domain/geometry.ts';
import type { Scan } from '../../domain/records.ts';
import { outcomeOf, withBoxes } from '../../domain/scans.ts';
import { usePicture } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { DiseaseSheet } from '../components/disease-sheet.tsx';
import { correct } from './corrections.ts';
import { HeatChooser } from './heat-map.tsx';
import { PhotoView } from './photo-view.tsx';

const GROWTH = 1.25;
const SMALLEST_SIDE = 4;

export function BoxEditor({ scan, size }: { scan: Scan; size: Size }): ReactNode {
  const { t } = useLanguage();
  const { url, isFreed } = usePicture(scan.id, 'photos');
  const [selected, setSelected] = useState<number>();
  const [picking, setPicking] = useState<'new' | 'selected'>();
  const [placing, setPlacing] = useState<string>();
  const [explained, setExplained] = useState<string>();
  const heats = scan.analysis?.heat ?? [];
  const heat = heats.find(({ disease }) => disease === explained);
  const { boxes } = outcomeOf(scan);
  const hasSelection = selected !== undefined && selected < boxes.length;

  const changeBoxes = (change: (boxes: Box[]) => Box[]): Promise<void> =>
    correct(scan, (review) => withBoxes(review, change(review.boxes)));
  const changeSelected = (change: (box: Box) => Partial<Box>): Promise<void> =>
    changeBoxes((all) =>
      all.map((box, index) => (index === selected ? { ...box, ...change(box) } : box)),
    );
  const fitted = (centre: Point, { width, height }: Size) => {
    const least = {
      width: Math.max(width, SMALLEST_SIDE),
      height: Math.max(height, SMALLEST_SIDE),
    };
    return roundedToPixels(keptWithin(around(centre, least), size));
  };
  const resize = (factor: number) =>
    changeSelected((box) => fitted(centreOf(box), scaled(box, factor)));

  async function place(disease: string, at: Point): Promise<void> {
    const side = Math.max(size.width, size.height) * (scan.sought[disease] === 'leaf' ? 0.5 : 0.06);
    setPlacing(undefined);
    await changeBoxes((all) => [...all, { disease, ...fitted(at, { width: side, height: side }) }]);
    setSelected(boxes.length);
  }
  async function remove(): Promise<void> {
    setSelected(undefined);
    await changeBoxes((all) => all.filter((_, index) => index !== selected));
  }

  return (
    <div className="stack">
      <PhotoView
        {...{ url, size, boxes, selected, heat }}
        onSelect={setSelected}
        onMove={(_, to) => changeSelected(() => to)}
        onPlace={placing ? (at) => place(placing, at) : undefined}
      />
      {isFreed && <p className="quiet">{t.photoFreed}</p>}
      <div className="line toolbar">
        {placing ? (
          <>
            <strong className="grow" role="status">
              {t.tapTheLesion}
            </strong>
            <IconButton icon={X} label={t.cancel} onClick={() => setPlacing(undefined)} />
          </>
        ) : hasSelection ? (
          <>
            <Button
              className="tool"
              icon={Minimize2}
              label={t.smaller}
              onClick={() => resize(1 / GROWTH)}
            />
            <Button
              className="tool"
              icon={Maximize2}
              label={t.larger}
              onClick={() => resize(GROWTH)}
            />
            <Button
              className="tool"
              icon={Pencil}
              label={t.disease}
              onClick={() => setPicking('selected')}
            />
            <Button className="tool" icon={Trash2} label={t.remove} onClick={remove} />
            <Button
              className="tool"
              icon={Check}
              label={t.done}
              onClick={() => setSelected(undefined)}
            />
          </>
        ) : (
          <>
            <p className="quiet grow">{boxes.length > 0 ? t.boxHelp : t.zoomHelp}</p>
            <Button icon={SquarePlus} label={t.addBox} onClick={() => setPicking('new')} />
          </>
        )}
      </div>
      <HeatChooser heats={heats} shown={heat} onShow={setExplained} />
      {picking && (
        <DiseaseSheet
          title={t.whichDisease}
          sought={scan.sought}
          onPick={(disease) =>
            picking === 'new' ? setPlacing(disease) : changeSelected(() => ({ disease }))
          }
          onClose={() => setPicking(undefined)}
        />
      )}
    </div>
  );
}
