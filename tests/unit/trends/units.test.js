import { expect, it } from 'vitest';
import { Preferences } from '#shared/profile.ts';
import { formatMetric } from '#shared/units.ts';

it.each([
  ['weight', 90.718474, undefined, '200 lb'],
  ['weight', 74.34, { weight: 'kg' }, '74.3 kg'],
  ['weight', 76.2, { weight: 'st' }, '12 st'],
  ['distance', 5, { weight: 'kg' }, '3.1 mi'],
  ['temperature', 37, undefined, '98.6 °F'],
  ['active_energy', 500, { energy: 'kJ' }, '2,092 kJ'],
  ['glucose', 110.1, undefined, '110 mg/dL'],
  ['glucose', 110.1, { glucose: 'mmol/L' }, '6.1 mmol/L'],
  ['ldl', 100, { lipids: 'mmol/L' }, '2.59 mmol/L'],
  ['a1c', 6.5, { a1c: 'mmol/mol' }, '48 mmol/mol'],
  ['steps', 8421.4, undefined, '8,421 steps'],
  ['sleep_minutes', 430, undefined, '7 h 10 min'],
  ['sleep_minutes', 479.7, undefined, '8 h'],
  ['nap_minutes', 0, undefined, '0 min'],
])('shows %s of %d with the choice %o as %s', (metric, stored, units, text) => {
  expect(formatMetric(metric, stored, units)).toBe(text);
});

it('reads a malformed choice of units as none', () => {
  expect(Preferences.parse({ nickname: 'Robin', units: { weight: 'mi' } })).toEqual({ nickname: 'Robin' });
});
