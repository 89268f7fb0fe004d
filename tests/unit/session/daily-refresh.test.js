import { afterEach, expect, it, vi } from 'vitest';
import { keepDataFresh } from '../../../src/main/daily-refresh.ts';

vi.mock('electron', () => ({ BrowserWindow: { getAllWindows: () => [] }, powerMonitor: { on: vi.fn() } }));
vi.mock('electron-store', () => ({ default: Map }));

afterEach(() => vi.useRealTimers());

it('refreshes at the first sign-in of each day and account, and again after a failure', async () => {
  vi.useFakeTimers({ now: new Date(2030, 0, 1, 23) });
  const send = vi.fn().mockRejectedValueOnce(new Error('Offline')).mockResolvedValue();
  let announce;
  const session = { state: { status: 'signed-in' }, onChange: (listener) => (announce = listener) };
  keepDataFresh({ api: { send, json: async () => [] }, session, local: new Map() });
  async function callsAfterSignIn(id) {
    announce({ status: 'signed-in', user: { id } });
    await vi.advanceTimersByTimeAsync(1000);
    return send.mock.calls.length;
  }

  expect(await callsAfterSignIn('robin')).toBe(1);
  expect(await callsAfterSignIn('robin')).toBe(2);
  expect(await callsAfterSignIn('robin')).toBe(2);
  expect(await callsAfterSignIn('sam')).toBe(3);
  vi.setSystemTime(new Date(2030, 0, 2, 1));
  expect(await callsAfterSignIn('robin')).toBe(4);
  expect(send).toHaveBeenLastCalledWith('POST', '/ma/refresh', {});
});

it('syncs a service once an hour has passed, but not one that needs the person', async () => {
  vi.useFakeTimers();
  const send = vi.fn();
  const synced_at = new Date().toISOString();
  const connections = [
    { service: 'whoop', connected: true, synced_at },
    { service: 'exist', connected: true, synced_at, problem: { kind: 'connect' } },
  ];
  const session = { state: { status: 'signed-in' }, onChange: vi.fn() };
  keepDataFresh({ api: { send, json: async () => connections }, session, local: new Map() });

  await vi.advanceTimersByTimeAsync(59 * 60_000);
  expect(send).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2 * 60_000);
  expect(send.mock.calls.filter(([method]) => method === 'POST')).toEqual([['POST', '/api/v1/whoop/sync']]);
});
