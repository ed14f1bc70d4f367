import type { Box, ScoredBox } from '../../domain/findings.ts';
import { iou } from '../../domain/geometry.ts';

export interface Detections {
  truth: Box[];
  found: ScoredBox[];
}

/** COCO's measure at IoU 0.5: the best precision at or beyond each of 101 recalls. */
export function precisionByRecall(photos: Detections[], disease: string): number[] {
  const ofDisease = <T extends Box>(boxes: T[]): T[] => boxes.filter((x) => x.disease === disease);
  const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  const total = photos.flatMap(({ truth }) => ofDisease(truth)).length;
  const outcomes = photos.flatMap(({ truth, found }) => {
    const unmatched = new Set(ofDisease(truth));
    return ofDisease(found)
      .sort(byScore)
      .map((box) => {
        const [best] = [...unmatched].sort((a, b) => iou(b, box) - iou(a, box));
        return {
          score: box.score,
          isHit: !!best && iou(best, box) >= 0.5 && unmatched.delete(best),
        };
      });
  });

  const curve = new Array<number>(101).fill(0);
  let hits = 0;
  for (const [rank, { isHit }] of outcomes.sort(byScore).entries()) {
    if (!isHit) continue;
    hits++;
    for (let step = 0; step <= 100 && step * 0.01 <= hits / total; step++) {
      curve[step] = Math.max(curve[step]!, hits / (rank + 1));
    }
  }
  return curve;
}
