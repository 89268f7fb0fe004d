import { afterEach, expect, it, vi } from 'vitest';
import { refreshDailyAtSignIn } from '../../../src/main/daily-refresh.ts';

vi.mock('electron', () => ({ BrowserWindow: { getAllWindows: () => [] } }));
vi.mock('electron-store', () => ({ default: Map }));

afterEach(() => vi.useRealTimers());

it('refreshes at the first sign-in of each day and account, and again after a failure', async () => {
  vi.useFakeTimers({ now: new Date(2030, 0, 1, 23) });
  const send = vi.fn().mockRejectedValueOnce(new Error('Offline')).mockResolvedValue();
  let announce;
  const session = { onChange: (listener) => (announce = listener) };
  refreshDailyAtSignIn({ api: { send }, session, local: new Map() });
  async function callsAfterSignIn(id) {
    announce({ status: 'signed-in', user: { id } });
    await vi.runAllTimersAsync();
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
