import { Problem } from '../domain/problem.ts';
import type { ProtocolId, STAGES } from '../domain/protocols.ts';
import type { Block, Protocol, Scan, ScanInPlace } from '../domain/records.ts';
import { isDrawing, type Outcome, outcomeOf } from '../domain/scans.ts';
import { SEVERITY_LIMITS } from '../domain/statistics.ts';
import {
  type DiseaseSummary,
  leavesPlanned,
  leavesSampled,
  type Visit,
} from '../domain/summary.ts';
import type { Messages } from './en/index.ts';
import type { Language } from './language.ts';

// Wording that the app, the report and the command line share.

/** One plain sentence, such as "Rust, 3 spots". */
export function describeFindings(t: Messages, outcome: Omit<Outcome, 'confirmed'>): string {
  const { verdict, diseases, boxes, crowded, flaw, sought } = outcome;
  if (flaw) return t.unsureFor[flaw];
  if (verdict !== 'diseased') return t.verdicts[verdict];
  const phrases = diseases.map(({ id }) => {
    const count = boxes.filter((box) => box.disease === id).length;
    const marks = sought[id];
    const isCounted = count > 0 && (marks === 'spot' || marks === 'blotch');
    return isCounted ? t.lesions[marks](t.diseaseName(id), count, crowded) : t.diseaseName(id);
  });
  return phrases.join(' · ');
}

/** A Horsfall-Barratt grade as its range, such as "6–12%". */
export function describeGrade({ format }: Language, grade: number): string {
  const [low, high] = [SEVERITY_LIMITS[grade - 1] ?? 0, SEVERITY_LIMITS[grade]!];
  return (low === high ? '' : `${low}–`) + format.percent(high / 100);
}

export function describeWho(t: Messages, scan: Scan): string {
  if (isDrawing(scan)) return t.drawing;
  if (!scan.photo) return t.seenByEye;
  return outcomeOf(scan).confirmed ? t.confirmed : t.unconfirmed;
}

export const describePlace = (t: Messages, { scan, inspection }: ScanInPlace): string =>
  scan.slot && inspection?.protocol ? t.place(scan.slot, inspection.protocol) : '';

export const blockTitle = ({ orchard, name }: Block): string =>
  orchard ? `${orchard} · ${name}` : name;

export const protocolName = (t: Messages, { id, name }: Protocol): string =>
  name || (t.protocols[id as ProtocolId] ?? t.protocols.own);

export const stageName = (t: Messages, code: string): string =>
  `${t.stages[code as (typeof STAGES)[number]] ?? ''} (BBCH ${code})`;

export function describeVisit(t: Messages, visit: Visit): string {
  const { protocol } = visit.inspection;
  return protocol
    ? `${protocolName(t, protocol)} · ${t.leavesDone(leavesSampled(visit), leavesPlanned(visit))}`
    : `${t.spotCheck} · ${t.leavesDone(visit.tally.leaves)}`;
}

export function describeSummary({ t, format }: Language, summary: DiseaseSummary) {
  const { figure, incidence, judged, leaves, unconfirmed, spotsPerLeaf, severity } = summary;
  const outside = incidence ? leaves - incidence.diseased : 0;
  const details = [
    figure && t.countOf[figure.unit](figure.diseased, figure.examined),
    incidence && figure?.unit === 'shoot' && t.shareOf.leaf(format.percent(incidence.share)),
    judged
      ? t.thresholdIs(format.percent(judged.threshold.share), judged.threshold.source ?? t.yourOwn)
      : incidence && t.noThreshold,
    spotsPerLeaf !== null && t.spotsPerLeaf(format.number(spotsPerLeaf)),
    Boolean(incidence?.diseased) &&
      (severity === null ? t.gradeForMean : t.meanAffected(format.percent(severity))),
    unconfirmed > 0 && t.unconfirmedCount(unconfirmed),
    outside > 0 && t.outsideSample(outside),
  ];
  return {
    headline: figure ? t.shareOf[figure.unit](format.percent(figure.share)) : t.leavesDone(leaves),
    range: figure && t.interval(format.percent(figure.low), format.percent(figure.high)),
    details: details.filter((line) => typeof line === 'string'),
  };
}

export const explain = (t: Messages, error: unknown): string =>
  error instanceof Problem
    ? t.problems[error.code](error.subject)
    : `${t.somethingWrong}: ${error instanceof Error ? error.message : error}`;
