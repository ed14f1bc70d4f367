import type { Size } from '../domain/geometry.ts';
import { Problem } from '../domain/problem.ts';
import { sum } from '../domain/statistics.ts';
import { type Band, Bits, Blocks, BrokenJpeg, type Codes, codesOf } from './jpeg-scan.ts';

const [BASELINE, EXTENDED, PROGRESSIVE, TABLES] = [0xc0, 0xc1, 0xc2, 0xc4];
const [FIRST_RESTART, END, SCAN, RESTART_INTERVAL] = [0xd0, 0xd9, 0xda, 0xdd];
/** Encoders write about ten. Thousands would take minutes to decode. */
const MOST_SCANS = 100;
/** The check gives way this often, so that the page still answers. */
const SLICE_MS = 40;

interface Component {
  id: number;
  /** Its blocks in one unit of an interleaved scan. */
  across: number;
  down: number;
  /** In blocks. */
  size: Size;
  nonZero: Uint8Array | undefined;
  isScanned: boolean;
}

interface Frame {
  components: Component[];
  units: number;
}

interface Part {
  band: Band;
  blocks: number;
}

const word = (bytes: Uint8Array, at: number): number => bytes[at]! * 256 + bytes[at + 1]!;

function frameOf(segment: Uint8Array, isProgressive: boolean): Frame {
  const [height, width] = [word(segment, 1), word(segment, 3)];
  const listed = Array.from({ length: segment[5]! }, (_, index) => {
    const [id = 0, sampling = 0] = segment.subarray(6 + 3 * index);
    return { id, across: sampling >> 4, down: sampling & 15 };
  });
  const isValid = ({ across, down }: (typeof listed)[number]): boolean =>
    [across, down].every((count) => count >= 1 && count <= 4);
  if (listed.length > 4 || !listed.every(isValid)) throw new BrokenJpeg('The frame is malformed.');
  const columns = width / 8 / Math.max(...listed.map(({ across }) => across));
  const rows = height / 8 / Math.max(...listed.map(({ down }) => down));
  const components = listed.map((each) => {
    const size = { width: Math.ceil(columns * each.across), height: Math.ceil(rows * each.down) };
    const nonZero = isProgressive ? new Uint8Array(8 * size.width * size.height) : undefined;
    return { ...each, size, nonZero, isScanned: false };
  });
  return { components, units: Math.ceil(columns) * Math.ceil(rows) };
}

function readTables(segment: Uint8Array, tables: Map<number, Codes>): void {
  for (let at = 0; at < segment.length;) {
    const counts = segment.subarray(at + 1, at + 17);
    tables.set(segment[at]!, codesOf(counts, segment.subarray(at + 17)));
    at += 17 + sum([...counts]);
  }
}

function scanOf(segment: Uint8Array, frame: Frame, tables: Map<number, Codes>) {
  const count = segment[0]!;
  const [first = 0, last = 0, bit = 0] = segment.subarray(1 + 2 * count);
  let { units } = frame;
  const parts = Array.from({ length: count }, (_, index): Part => {
    const [id, choice = 0] = segment.subarray(1 + 2 * index);
    const named = frame.components.filter((each) => each.id === id);
    // Some encoders give every component the same id.
    const component = named[named.length > 1 ? index : 0];
    if (!component) throw new BrokenJpeg('A scan is of no component.');
    const { nonZero, across, down, size } = component;
    // Some phones write nonsense for the band of a sequential file, and decoders ignore it.
    const range = nonZero ? { first, last, refines: bit > 15 } : { first: 0, last: 63 };
    const none = new Uint16Array(1 << 16);
    const [dc = none, ac = none] = [tables.get(choice >> 4), tables.get(16 + (choice & 15))];
    component.isScanned = true;
    if (count === 1) units = size.width * size.height;
    const band = { dc, ac, nonZero, refines: false, ...range };
    return { band, blocks: count === 1 ? 1 : across * down };
  });
  if (parts.some(({ band }) => band.last > 63)) throw new BrokenJpeg('A band is too wide.');
  return { parts, units };
}

function passUnits(blocks: Blocks, parts: Part[], from: number, to: number): void {
  for (let unit = from; unit < to; unit++) {
    for (const part of parts)
      for (let count = 0; count < part.blocks; count++) blocks.pass(part.band, unit);
  }
}

/** Resolves to where the scan's data ends. */
function* passScan(
  bytes: Uint8Array,
  start: number,
  { parts, units }: ReturnType<typeof scanOf>,
  interval: number,
): Generator<void, number> {
  const UNITS_A_STEP = 1000;
  for (let [unit, at, restarts] = [0, start, 0]; ; at += 2) {
    const bits = new Bits(bytes, at);
    const blocks = new Blocks(bits);
    const end = Math.min(units, unit + (interval || units));
    while (unit < end) {
      const next = Math.min(end, unit + UNITS_A_STEP);
      yield passUnits(blocks, parts, unit, next);
      unit = next;
    }
    at = bits.finish();
    if (unit === units) return at;
    if (bytes[at + 1] !== FIRST_RESTART + (restarts++ % 8))
      throw new BrokenJpeg('A restart marker is missing.');
  }
}

function* passFile(bytes: Uint8Array): Generator<void> {
  const tables = new Map<number, Codes>();
  let frame: Frame | undefined;
  let [interval, scans] = [0, 0];
  for (let at = 2; at >= 0 && bytes[at + 1] !== END; at = bytes.indexOf(0xff, at)) {
    const marker = bytes[at + 1] ?? 0;
    if (marker < BASELINE || marker === 0xff || (marker >= FIRST_RESTART && marker < END)) {
      at++;
      continue;
    }
    const segment = bytes.subarray(at + 4, at + 2 + word(bytes, at + 2));
    at += 4 + segment.length;
    if (marker === TABLES) yield readTables(segment, tables);
    if (marker === RESTART_INTERVAL) interval = word(segment, 0);
    if ([BASELINE, EXTENDED, PROGRESSIVE].includes(marker)) {
      if (frame) throw new BrokenJpeg('There are two frames.');
      frame = frameOf(segment, marker === PROGRESSIVE);
    }
    if (marker !== SCAN) continue;
    // Arithmetic coding, or a webcam's frame that relies on the standard tables: the decoder judges.
    if (!frame || tables.size === 0) return;
    if (++scans > MOST_SCANS) throw new BrokenJpeg('There are too many scans.');
    at = yield* passScan(bytes, at, scanOf(segment, frame, tables), interval);
  }
  if (frame?.components.some(({ isScanned }) => !isScanned))
    throw new BrokenJpeg('A component has no data.');
}

/**
 * Refuses a JPEG whose data does not fill its picture exactly. Decoders paint what is lost grey or
 * shift it, and say nothing, so such a photo would read as a leaf with nothing on it.
 */
export async function checkJpeg(bytes: Uint8Array): Promise<void> {
  let since = performance.now();
  try {
    for (const _ of passFile(bytes)) {
      if (performance.now() - since < SLICE_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
  } catch (cause) {
    throw cause instanceof BrokenJpeg ? new Problem('photo-damaged', '', { cause }) : cause;
  }
}
