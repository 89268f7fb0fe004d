import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '../support/app.js';

test('the page is confined to the bridge', async ({ app }) => {
  const page = await app.launchSignedIn();
  let requests = 0;
  const server = createServer((_request, response) => response.end(String(++requests)));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;

  await test.step('it has no Node, no token and no access to the location', async () => {
    const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(await page.evaluate(() => [typeof require, typeof process, localStorage.length])).toEqual([
      'undefined',
      'undefined',
      0,
    ]);
    expect(JSON.stringify(await app.call('auth.state'))).not.toMatch(/token/i);
    expect(
      await page.evaluate(async () => (await navigator.permissions.query({ name: 'geolocation' })).state),
    ).toBe('denied');
  });

  await test.step('the bridge validates its input', async () => {
    await expect(app.call('health.archive', { id: '../users' })).rejects.toMatchObject({
      code: 'invalid_input',
    });
    await expect(app.call('settings.update', { theme: 7 })).rejects.toMatchObject({ code: 'invalid_input' });
  });

  await test.step('it runs no inline script, loads nothing and goes nowhere', async () => {
    const outcome = await page.evaluate(async (url) => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      const loads = await Promise.allSettled([
        fetch(url, { mode: 'no-cors' }),
        Object.assign(new Image(), { src: url }).decode(),
      ]);
      const opened = window.open(url);
      location.href = url;
      return [window.ran, opened, ...loads.map(({ status }) => status)];
    }, url);
    expect(outcome).toEqual([undefined, null, 'rejected', 'rejected']);
    await app.call('auth.state');
    expect([page.url(), app.electron.windows().length, requests]).toEqual(['app://hale/main', 1, 0]);
    expect(app.pageErrors.splice(0).join()).toContain('Content Security Policy');
  });
});
