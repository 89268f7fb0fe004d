import { chromium, test as base, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { App } from '../support/app.js';

const INSTALLED = {
  linux: '/usr/bin/hale',
  darwin: '/Applications/Hale.app/Contents/MacOS/Hale',
  win32: `${process.env.LOCALAPPDATA}\\Programs\\hale\\Hale.exe`,
}[process.platform];

if (!existsSync(INSTALLED)) {
  throw new Error(`There is no ${INSTALLED}. Run "npm run package", and install what it makes.`);
}

export const EXECUTABLE = realpathSync(INSTALLED);
export const RESOURCES = join(
  dirname(EXECUTABLE),
  process.platform === 'darwin' ? '../Resources' : 'resources',
);
export const IS_ROOT = process.getuid?.() === 0;

/**
 * The installed Hale. Playwright's Electron driver needs Node's inspector, which a fuse turns off,
 * so this drives the pages over Chromium's own protocol and cannot reach into the main process.
 */
class InstalledApp extends App {
  /** The ids to run as, if not the caller's. */
  user;
  #child;
  #browser;

  async launch(env = {}, args = []) {
    const switches = [`--user-data-dir=${this.dataDir}`, '--remote-debugging-port=0'];
    // Chromium refuses to run its sandbox as root.
    if (IS_ROOT && !this.user) switches.push('--no-sandbox');
    this.#child = spawn(INSTALLED, [...switches, ...args], {
      ...this.user,
      cwd: this.dataDir,
      env: { ...process.env, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#browser = await chromium.connectOverCDP(await this.#debuggingAddress());
    const ourPage = () =>
      this.#browser
        .contexts()[0]
        .pages()
        .find((page) => page.url().startsWith('app://'));
    await expect.poll(() => Boolean(ourPage()), { timeout: 60_000 }).toBe(true);
    this.page = ourPage();
    this.page.on('pageerror', (error) => this.pageErrors.push(error.message));
    await this.page.waitForLoadState();
    return this.page;
  }

  #debuggingAddress() {
    this.output = '';
    return new Promise((resolve, reject) => {
      this.#child.stderr.on('data', (chunk) => {
        this.output += chunk;
        const address = /DevTools listening on (ws:\S+)\s/.exec(this.output)?.[1];
        if (address) resolve(address);
      });
      this.#child.once('error', reject);
      this.#child.once('exit', () => reject(new Error(`Hale did not start:\n${this.output}`)));
    });
  }

  async rendererIds() {
    const devTools = await this.#browser.newBrowserCDPSession();
    const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
    return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  }

  async quit() {
    const child = this.#child;
    if (child?.exitCode !== null || child.signalCode) return;
    child.kill();
    await once(child, 'exit');
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async app({}, use) {
    const app = new InstalledApp();
    await use(app);
    await app.quit();
    if (test.info().status !== test.info().expectedStatus) console.error(app.output);
    expect(app.pageErrors).toEqual([]);
  },
});

export { expect };
