import { expect, it } from 'vitest';
import { activeObjectAt, pathOf } from '#renderer/lib/active-object.ts';

it.each([
  ['/main', { type: 'home' }],
  ['/main/plans', { type: 'plans' }],
  ['/main/plan/42', { type: 'plan', id: '42' }],
  ['/main/item/future_self', { type: 'item', id: 'future_self' }],
  ['/main/health', { type: 'health' }],
  ['/main/flags', { type: 'flags' }],
  ['/main/profile', { type: 'profile' }],
  ['/main/assistant', { type: 'assistant' }],
])('%s and its object lead to each other', (path, object) => {
  expect(activeObjectAt(path)).toEqual(object);
  expect(pathOf(object)).toBe(path);
});

it.each(['/health', '/chat', '/main/settings', '/main/plan', '/mainly'])('%s shows no object', (path) => {
  expect(activeObjectAt(path)).toBeNull();
});

it('keeps an id from a reply inside its own path segment', () => {
  expect(pathOf({ type: 'plan', id: '../../login' })).toBe('/main/plan/..%2F..%2Flogin');
});
