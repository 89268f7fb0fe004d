import { expect, it } from 'vitest';
import {
  editableText,
  inputTypeFor,
  problemWith,
  severityTone,
  shownText,
  storedValue,
} from '#renderer/features/health/fields.ts';

it.each([
  [0, 'green'],
  [3, 'green'],
  [4, 'grey'],
  [6, 'grey'],
  [7, 'orange'],
  ['8', 'orange'],
  [9, 'red'],
  [10, 'red'],
  ['mild', undefined],
  ['', undefined],
  [null, undefined],
])('colors a severity of %j %s', (severity_rating, tone) => {
  expect(severityTone({ severity_rating })).toBe(tone);
});

it('shows zeros, lists and loose dates', () => {
  expect(shownText({ severity_rating: 0 }, 'severity_rating')).toBe('0/10');
  expect(shownText({ severity_rating: 'mild' }, 'severity_rating')).toBe('mild');
  expect(shownText({ dates: ['2024-03-01', '2019'] }, 'dates')).toBe('Mar 1, 2024; 2019');
});

it('edits as text what a date or number input would drop', () => {
  expect(['', '2024-03-01', '2019'].map((text) => inputTypeFor('start_date', text))).toEqual([
    'date',
    'date',
    'text',
  ]);
  expect(['', '7', 'mild'].map((text) => inputTypeFor('severity_rating', text))).toEqual([
    'number',
    'number',
    'text',
  ]);
});

it('treats a blank dose and TBD as the same thing', () => {
  expect(editableText({ dose: 'TBD' }, 'dose')).toBe('');
  expect(storedValue('dose', '')).toBe('TBD');
  expect(storedValue('backstory', '')).toBeNull();
});

it('accepts a severity from 0 to 10, or none', () => {
  expect(['', '0', '10', '-1', '11', 'bad'].filter((text) => problemWith('severity_rating', text))).toEqual([
    '-1',
    '11',
    'bad',
  ]);
});
