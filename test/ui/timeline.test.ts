import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/model/moment';
import { confined, zoomed } from '../../src/ui/timeline/ranges';
import { shortName } from '../../src/ui/timeline/short-names';
import { ticksOf } from '../../src/ui/timeline/ticks';

describe('the axis', () => {
  const labels = (dial, fromMs: number, toMs: number) =>
    ticksOf(dial, { fromMs, toMs }, 400).map(({ label }) => label);

  it('puts ticks on round times of the chosen zone, and names the day at midnight', () => {
    const dial = { axis: 'dated', nowMs: 0, zone: 'Asia/Kolkata' };
    expect(labels(dial, Date.UTC(2025, 2, 10, 17), Date.UTC(2025, 2, 10, 21))).toEqual([
      '23:00',
      'Mar 11',
      '01:00',
      '02:00',
    ]);
  });

  it('skips the hour that summer time skips', () => {
    const dial = { axis: 'dated', nowMs: 0, zone: 'Europe/Berlin' };
    const ticks = ticksOf(dial, { fromMs: Date.UTC(2025, 2, 30, 0), toMs: Date.UTC(2025, 2, 30, 3) }, 300);
    expect(ticks.map(({ ms, label }) => `${new Date(ms).getUTCHours()} ${label}`)).toEqual([
      '0 01:00',
      '1 03:00',
      '2 04:00',
      '3 05:00',
    ]);
  });

  it('counts back where there are only ages', () => {
    expect(labels({ axis: 'relative', nowMs: DAY_MS, zone: 'UTC' }, DAY_MS - 3 * HOUR_MS, DAY_MS)).toEqual([
      '−3 h',
      '−2 h',
      '−1 h',
      '0',
    ]);
  });

  it('zooms about a point, and stays within its limits', () => {
    expect(zoomed({ fromMs: 0, toMs: 1000 }, 0.5, 0.2)).toEqual({ fromMs: 100, toMs: 600 });
    expect(confined({ fromMs: 900, toMs: 1200 }, { fromMs: 0, toMs: 1000 })).toEqual({
      fromMs: 700,
      toMs: 1000,
    });
  });
});

it('shortens hosts and images, and leaves addresses and versions whole', () => {
  const names = [
    'birch-2.eu.example.com',
    'registry.example/shop/app:1.2',
    '10.0.0.1',
    'v1.30.6-eks-1 → v1.31.2',
  ];
  expect(names.map(shortName)).toEqual(['birch-2', 'app:1.2', '10.0.0.1', 'v1.30.6-eks-1 → v1.31.2']);
});
