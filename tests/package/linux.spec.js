import { chownSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { button } from '../support/screens.js';
import { EXECUTABLE, expect, IS_ROOT, test } from './installed-app.js';

const NOBODY = { uid: 65534, gid: 65534 };

test('the desktop entry takes hale:// links and has its icon', () => {
  const entry = readFileSync('/usr/share/applications/hale.desktop', 'utf8').split('\n');
  expect(entry).toEqual(
    expect.arrayContaining(['Exec=hale %U', 'Icon=hale', 'MimeType=x-scheme-handler/hale;']),
  );
  expect(statSync('/usr/share/icons/hicolor/512x512/apps/hale.png').size).toBeGreaterThan(0);
});

test('pages are sandboxed where user namespaces are withheld, as on Ubuntu 24.04', async ({ app }) => {
  const helper = statSync(join(dirname(EXECUTABLE), 'chrome-sandbox'));
  expect([helper.uid, helper.mode & 0o7777]).toEqual([0, 0o4755]);

  if (IS_ROOT) {
    app.user = NOBODY;
    chownSync(app.dataDir, NOBODY.uid, NOBODY.gid);
  }
  const env = { HOME: app.dataDir, XDG_RUNTIME_DIR: app.dataDir, XDG_DATA_HOME: app.dataDir };
  const page = await app.launch(env, ['--disable-namespace-sandbox']);
  await expect(button(page, 'Sign Up')).toBeVisible();

  const [renderer] = await app.rendererIds();
  const status = readFileSync(`/proc/${renderer}/status`, 'utf8');
  expect(status).toMatch(/^Seccomp:\s+2$/m);
  // A second id means a process namespace of its own.
  expect(status).toMatch(/^NSpid:\s+\d+\s+\d+/m);
});
