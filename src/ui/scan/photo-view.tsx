import Panzoom from '@panzoom/panzoom';
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import type { Box } from '../../domain/findings.ts';
import {
  keptWithin,
  type Point,
  type Rect,
  roundedToPixels,
  type Size,
  scaled,
} from '../../domain/geometry.ts';
import type { Heat } from '../../domain/records.ts';
import { placeLabels } from '../../drawing/labels.ts';
import { colourOf } from '../../drawing/palette.ts';
import { useLanguage } from '../app/language.ts';
import { Swatch } from '../components/layout.tsx';
import { HeatMap } from './heat-map.tsx';

interface Props {
  url: string | undefined;
  size: Size;
  boxes: Box[];
  heat: Heat | undefined;
  selected: number | undefined;
  onSelect(index: number): void;
  onMove(index: number, to: Rect): void;
  /** Set while the next tap places a new box. */
  onPlace: ((at: Point) => void) | undefined;
}

/** Labels are placed for a photo this wide, the narrowest that a phone shows. */
const LABEL_VIEW_WIDTH = 300;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const inPerCent = (rect: Rect, { width, height }: Size) => ({
  left: `${(100 * rect.x) / width}%`,
  top: `${(100 * rect.y) / height}%`,
  width: `${(100 * rect.width) / width}%`,
  height: `${(100 * rect.height) / height}%`,
});

function usePinchZoom() {
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = stage.current!;
    const frame = element.parentElement!;
    // A swipe over the photo scrolls the page until the photo is enlarged.
    const zoom = Panzoom(element, {
      minScale: 1,
      maxScale: 10,
      contain: 'outside',
      panOnlyWhenZoomed: true,
      touchAction: 'pan-y',
      cursor: 'default',
      handleStartEvent() {},
    });
    const follow = (): void => {
      element.style.setProperty('--zoom', String(zoom.getScale()));
      element.style.touchAction = zoom.getScale() > 1.01 ? 'none' : 'pan-y';
    };
    const onWheel = (event: WheelEvent): unknown => event.ctrlKey && zoom.zoomWithWheel(event);
    const toggle = (event: MouseEvent): unknown =>
      zoom.zoomToPoint(zoom.getScale() > 1.01 ? 1 : 3, event);
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    element.addEventListener('panzoomchange', follow, options);
    frame.addEventListener('wheel', onWheel, options);
    frame.addEventListener('dblclick', toggle, options);
    return () => {
      listening.abort();
      zoom.destroy();
    };
  }, []);
  return stage;
}

/** The photo and its boxes. Pinch to zoom; tap a box, then drag it or use the arrow keys. */
export function PhotoView(props: Props): ReactNode {
  const { url, size, boxes, heat, selected, onSelect, onMove, onPlace } = props;
  const { t } = useLanguage();
  const stage = usePinchZoom();
  const [drag, setDrag] = useState<{ from: Point; rect: Rect }>();

  function inPhoto({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const shown = stage.current!.getBoundingClientRect();
    const factor = size.width / shown.width;
    return { x: (clientX - shown.x) * factor, y: (clientY - shown.y) * factor };
  }
  const shifted = (box: Rect, x: number, y: number): Rect =>
    roundedToPixels(keptWithin({ ...box, x: box.x + x, y: box.y + y }, size));

  const handlers = (box: Box, index: number) => ({
    onPointerDown(event: PointerEvent<HTMLElement>): void {
      event.currentTarget.setPointerCapture(event.pointerId);
      setDrag({ from: inPhoto(event), rect: box });
    },
    onPointerMove(event: PointerEvent): void {
      if (!drag) return;
      const { x, y } = inPhoto(event);
      setDrag({ ...drag, rect: shifted(box, x - drag.from.x, y - drag.from.y) });
    },
    onLostPointerCapture(): void {
      if (drag && (drag.rect.x !== box.x || drag.rect.y !== box.y)) onMove(index, drag.rect);
      setDrag(undefined);
    },
    onKeyDown(event: KeyboardEvent): void {
      const [x, y] = ARROWS[event.key] ?? [];
      if (x === undefined || y === undefined) return;
      event.preventDefault();
      onMove(index, shifted(box, (x * size.width) / 100, (y * size.width) / 100));
    },
  });

  const factor = LABEL_VIEW_WIDTH / size.width;
  const view = scaled({ x: 0, y: 0, ...size }, factor);
  const labels = placeLabels(
    boxes.map((box) => ({ ...box, ...scaled(box, factor) })),
    view,
    (disease) => ({ width: 30 + 7 * Math.max(5, t.diseaseName(disease).length), height: 22 }),
  );
  const shape = {
    aspectRatio: `${size.width} / ${size.height}`,
    maxWidth: `${(55 * size.width) / size.height}dvh`,
  };
  return (
    <div className="photo-view" style={shape}>
      <div className="stage" ref={stage}>
        {url && <img src={url} alt={t.leafPhoto} draggable={false} />}
        {heat && <HeatMap heat={heat} place={inPerCent(heat, size)} />}
        {boxes.map((box, index) => (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: a box keeps its focus as it moves
            key={index}
            type="button"
            className={index === selected ? 'box panzoom-exclude' : 'box'}
            aria-label={`${t.diseaseName(box.disease)} ${index + 1}`}
            aria-pressed={index === selected}
            style={{
              ...inPerCent(index === selected && drag ? drag.rect : box, size),
              color: colourOf(box.disease),
              // A spot must stay tappable inside the box of its leaf.
              zIndex: Math.round(1000 * (1 - box.width / size.width)) + 1,
            }}
            onClick={() => onSelect(index)}
            {...(index === selected && handlers(box, index))}
          />
        ))}
        {labels.map((label) => (
          <span key={label.disease} className="label-place" style={inPerCent(label, view)}>
            <span className="label">
              <Swatch disease={label.disease} />
              {t.diseaseName(label.disease)}
            </span>
          </span>
        ))}
        {onPlace && (
          <button
            type="button"
            className="place-box"
            aria-label={t.tapTheLesion}
            // A key press has no position, so its box starts in the middle.
            onClick={(event) =>
              onPlace(event.detail ? inPhoto(event) : { x: size.width / 2, y: size.height / 2 })
            }
          />
        )}
      </div>
    </div>
  );
}
