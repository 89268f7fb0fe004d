import { afterEach, expect, it, vi } from 'vitest';
import { formatDate } from '#renderer/lib/format-date.ts';

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['Pacific/Honolulu', 'Mar 4, 2026'],
  ['Pacific/Kiritimati', 'Mar 5, 2026'],
])('in %s an instant moves with the clock and a calendar date does not', (timeZone, localDay) => {
  vi.stubEnv('TZ', timeZone);
  expect(formatDate('2026-03-05T00:00:00Z')).toBe(localDay);
  expect(formatDate('2026-03-05')).toBe('Mar 5, 2026');
});

it.each(['2019', 'last spring', '2026-13-45', ''])('leaves "%s" as it was written', (text) => {
  expect(formatDate(text)).toBe(text);
});
