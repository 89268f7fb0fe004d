import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app.js';
import { chatOn } from '../support/chat.js';
import { scratchFolder } from '../support/scratch.js';
import { expectPath, heading } from '../support/screens.js';
import { MAIN, chooseFromMenu, onWindow } from '../support/windows.js';

const PLACE = { x: 60, y: 50, width: 940, height: 620 };

/** A native menu is out of a test's reach, so the one that would open is kept instead. */
async function contextMenuOf(app, target) {
  await app.electron.evaluate(({ Menu }) => {
    globalThis.opened = Promise.withResolvers();
    Menu.prototype.popup = function () {
      globalThis.opened.resolve(this);
    };
  });
  await target.click({ button: 'right', position: { x: 20, y: 18 } });
  return app.electron.evaluate(async () => (await globalThis.opened.promise).items.map(({ label }) => label));
}

test('Hale has the manners of a desktop app', async ({ app }) => {
  const configHome = scratchFolder();
  const netLog = join(scratchFolder(), 'net.json');
  let plan;
  let page = await app.launchSignedIn({
    env: { XDG_CONFIG_HOME: configHome },
    args: [`--log-net-log=${netLog}`],
    async seed({ api }) {
      plan = (await api('POST', '/plans/v2/objects', { data: { title: 'Evening walks' } })).body;
    },
  });

  await test.step('the context menu corrects spelling, and knows the names of medicines', async () => {
    const { box } = chatOn(page);
    await box.pressSequentially('headake today ');
    await expect.poll(() => contextMenuOf(app, box)).toContain('headache');
    await app.electron.evaluate(async () =>
      (await globalThis.opened.promise).items.find(({ label }) => label === 'headache').click(),
    );
    await expect(box).toHaveValue('headache today ');
    // macOS has a dictionary of its own.
    if (process.platform !== 'linux') return;
    await box.clear();
    await box.pressSequentially('lisinoprill today ');
    await expect.poll(() => contextMenuOf(app, box)).toEqual(expect.arrayContaining(['lisinopril', 'Paste']));
  });

  await test.step('the application menu opens pages and sets the text size', async () => {
    await chooseFromMenu(app, 'Go', 'Trends');
    await expectPath(page, '/main/trends');
    await chooseFromMenu(app, 'Go', 'Back');
    await expectPath(page, '/main');
    await chooseFromMenu(app, 'View', 'Larger Text');
    await expect(page.locator('html')).toHaveCSS('font-size', '17.6px');
  });

  await test.step('the log has the a failed call and a crash, and nobody’s words', async () => {
    await expect(app.call('auth.signIn', { email: 'wrong@example.test', password: 'x' })).rejects.toThrow();
    process.kill(await app.pidOf('backend'), 'SIGKILL');
    await app.electron.evaluate(({ shell }) => {
      shell.openPath = async (path) => ((globalThis.shown = path), '');
    });
    await chooseFromMenu(app, 'Help', 'Show Log');
    const file = await app.electron.evaluate(() => globalThis.shown);
    await expect
      .poll(() => readFileSync(file, 'utf8'))
      .toMatch(/started[^]*auth:signIn: HaleError[^]*backend ended/);
    expect(readFileSync(file, 'utf8')).not.toMatch(/example\.test|headache/);
  });

  // Elsewhere this would change the real system's settings.
  if (process.platform === 'linux') {
    await test.step('start at login is an autostart file', async () => {
      const file = join(configHome, 'autostart/hale.desktop');
      const name = 'Start Hale when I log in';
      await app.open('/main/settings');
      await page.getByText(name).click();
      await expect(page.getByRole('checkbox', { name })).toBeChecked();
      expect(readFileSync(file, 'utf8')).toMatch(/^Exec=.*--user-data-dir=.* --hidden$/m);
      await page.getByText(name).click();
      await expect(page.getByRole('checkbox', { name })).not.toBeChecked();
      expect(existsSync(file)).toBe(false);
    });
  }

  await test.step('nothing was downloaded', async () => {
    await onWindow(app, MAIN, 'setBounds', PLACE);
    await expect.poll(() => onWindow(app, MAIN, 'getBounds')).toEqual(PLACE);
    await app.quit();
    const { events } = JSON.parse(readFileSync(netLog, 'utf8'));
    expect(events.flatMap(({ params }) => params?.url ?? [])).toEqual([]);
  });

  await test.step('a link starts it on a page, in the place it had', async () => {
    page = await app.launch({}, ['hale://open/main/flags']);
    await expectPath(page, '/main/flags');
    expect(await onWindow(app, MAIN, 'getBounds')).toEqual(PLACE);
    await app.quit();
  });

  await test.step('a link starts it on a plan', async () => {
    page = await app.launch({}, [`hale://plan/${plan.id}`]);
    await expect(heading(page, 'Evening walks')).toBeVisible();
  });

  await test.step('without the tray setting, closing the window quits', async () => {
    await app.call('settings.update', { keepInTray: false });
    await chooseFromMenu(app, 'File', 'Quick Chat');
    await Promise.all([once(app.electron.process(), 'exit'), page.close()]);
  });
});
