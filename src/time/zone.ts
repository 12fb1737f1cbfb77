import { MINUTE_MS } from '../model/moment';

const ODD_OFFSETS_MINUTES = [-570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 630, 765, 825];

// CST, IST, AST and others that name several zones are left out: a wrong offset is worse than none.
const HOURS_EAST: Record<string, number> = {
  Z: 0,
  UTC: 0,
  GMT: 0,
  WET: 0,
  WEST: 1,
  BST: 1,
  CET: 1,
  WAT: 1,
  CEST: 2,
  EET: 2,
  SAST: 2,
  CAT: 2,
  EEST: 3,
  MSK: 3,
  IDT: 3,
  EAT: 3,
  PKT: 5,
  WIB: 7,
  HKT: 8,
  SGT: 8,
  AWST: 8,
  JST: 9,
  KST: 9,
  ACST: 9.5,
  AEST: 10,
  ACDT: 10.5,
  AEDT: 11,
  NZST: 12,
  NZDT: 13,
  NDT: -2.5,
  ADT: -3,
  BRT: -3,
  NST: -3.5,
  EDT: -4,
  EST: -5,
  CDT: -5,
  MDT: -6,
  MST: -7,
  PDT: -7,
  PST: -8,
  AKDT: -8,
  AKST: -9,
  HST: -10,
};

/** Minutes east of UTC for `Z`, `+0200`, `-03:00`, `+08` or an abbreviation that names one zone only. */
export function zoneOffsetMinutes(zone: string): number | undefined {
  const numeric = /^([+-])(\d\d):?(\d\d)?$/.exec(zone);
  if (numeric) {
    const minutes = Number(numeric[2]) * 60 + Number(numeric[3] ?? 0);
    return numeric[1] === '-' ? 0 - minutes : minutes;
  }
  const hours = HOURS_EAST[zone.toUpperCase()];
  return hours === undefined ? undefined : hours * 60;
}

/** `UTC+02:00`. */
export function formatOffset(offsetMinutes: number): string {
  const size = Math.abs(offsetMinutes);
  const pad = (value: number): string => String(value).padStart(2, '0');
  return `UTC${offsetMinutes < 0 ? '-' : '+'}${pad(Math.floor(size / 60))}:${pad(size % 60)}`;
}

const ZONE_STEP_MS = 15 * MINUTE_MS;
const CLOCK_SLACK_MS = 3 * MINUTE_MS;

/** The zone in which a wall clock showed `wallClockMs` at about `exactMs`, if there is such a zone. */
export function offsetBetween(wallClockMs: number, exactMs: number | undefined): number | undefined {
  if (exactMs === undefined) return undefined;
  const offsetMs = Math.round((wallClockMs - exactMs) / ZONE_STEP_MS) * ZONE_STEP_MS;
  const minutes = offsetMs / MINUTE_MS || 0;
  const isZone =
    minutes % 60 === 0 ? minutes >= -720 && minutes <= 840 : ODD_OFFSETS_MINUTES.includes(minutes);
  return isZone && Math.abs(wallClockMs - exactMs - offsetMs) <= CLOCK_SLACK_MS ? minutes : undefined;
}
