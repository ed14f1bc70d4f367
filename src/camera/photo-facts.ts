import { load } from 'exifreader';
import type { Position } from '../domain/records.ts';

export interface PhotoFacts {
  takenAt: number | undefined;
  position: Position | null;
}

/** EXIF time is local; without an offset, the photo is taken to be from this phone's zone. */
function parseTime(time = '', offset = ''): number | undefined {
  const parts = /^(\d{4}):(\d\d):(\d\d) (\d\d:\d\d:\d\d)/.exec(time);
  const zone = /^[+-]\d\d:\d\d$/.test(offset) ? offset : '';
  const parsed = parts ? Date.parse(`${parts[1]}-${parts[2]}-${parts[3]}T${parts[4]}${zone}`) : 0;
  return parsed > 0 ? parsed : undefined;
}

/** A photo's own time and position. A photo with broken tags is still a photo. */
export async function readFacts(content: ArrayBuffer): Promise<PhotoFacts> {
  const read = async () => load(content, { expanded: true });
  const { exif, gps } = (await read().catch(() => undefined)) ?? {};
  const { Latitude: latitude = 0, Longitude: longitude = 0 } = gps ?? {};
  const accuracy = Number.parseFloat(exif?.GPSHPositioningError?.description ?? '');
  // Phones write zeros when they have no fix.
  const hasFix = Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude || longitude);
  return {
    takenAt: parseTime(exif?.DateTimeOriginal?.description, exif?.OffsetTimeOriginal?.description),
    position: hasFix
      ? { latitude, longitude, accuracy: accuracy >= 0 && accuracy < 1e8 ? accuracy : null }
      : null,
  };
}
