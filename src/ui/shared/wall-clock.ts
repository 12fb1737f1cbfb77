import { SECOND_MS } from '../../model/moment';
import { formatInstant } from '../../time/format';

const WALL_CLOCK = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(:\d\d)?)?$/;

/** `2024-03-05 14:07:09`, as a clock in the zone shows it. */
export function wallClock(ms: number, zone: string): string {
  return formatInstant({ ms, basis: 'written' }, zone).slice(0, 19);
}

function asUtc(text: string): number {
  const [, date, time = '00:00', seconds = ':00'] = WALL_CLOCK.exec(text.trim()) ?? [];
  return date ? Date.parse(`${date}T${time}${seconds}Z`) : NaN;
}

/** What to add to a time to read it off a clock in the zone. */
export function zoneOffsetMs(ms: number, zone: string): number {
  return asUtc(wallClock(ms, zone)) - Math.floor(ms / SECOND_MS) * SECOND_MS;
}

/** The reverse of `wallClock`, with the time or its seconds optional. NaN where the text is no such time. */
export function parseWallClock(text: string, zone: string): number {
  const shownMs = asUtc(text);
  const corrected = (ms: number): number => (Number.isNaN(ms) ? NaN : shownMs - zoneOffsetMs(ms, zone));
  // Twice, since the zone's offset may change between the first guess and the answer.
  return corrected(corrected(shownMs));
}
