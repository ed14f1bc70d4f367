import type { Position } from '../domain/records.ts';

/** A fix older than this may be from another part of the orchard. */
const FRESH_MS = 60_000;

/** Keeps the latest fix at hand, so that a scan never waits for one. */
export class PositionWatch {
  private watch: number | undefined;
  private latest: GeolocationPosition | undefined;

  start(onDenied: () => void): void {
    this.watch ??= navigator.geolocation.watchPosition(
      (fix) => {
        this.latest = fix;
      },
      (error) => {
        if (error.code === error.PERMISSION_DENIED) onDenied();
      },
      { enableHighAccuracy: true },
    );
  }

  stop(): void {
    if (this.watch !== undefined) navigator.geolocation.clearWatch(this.watch);
    this.watch = this.latest = undefined;
  }

  current(): Position | null {
    if (!this.latest || Date.now() - this.latest.timestamp > FRESH_MS) return null;
    const { latitude, longitude, accuracy } = this.latest.coords;
    return { latitude, longitude, accuracy };
  }
}
