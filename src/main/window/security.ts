import { type Session, type WebContents, shell } from 'electron';
import { logError } from '#shared/diagnostics.ts';
import { HaleError } from '#shared/errors.ts';
import { isAppUrl } from './app-protocol.ts';

const EXTERNAL_PROTOCOLS = ['https:', 'mailto:', 'tel:'];

/** Hands a link to the system, unless it could start a program or open a file. */
export async function openExternally(address: string) {
  const url = URL.parse(address);
  if (!url || !EXTERNAL_PROTOCOLS.includes(url.protocol))
    throw new HaleError('forbidden', 'Hale opens only secure web links.');
  await shell.openExternal(url.href);
}

/** Electron grants every permission unless told otherwise, and pages have no business on the network. */
export function restrictSession(session: Session) {
  session.setPermissionCheckHandler(() => false);
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'file:///*'] },
    ({ url }, answer) => answer({ cancel: !isAppUrl(url) }),
  );
  // The spell checker would download its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

export function restrictContents(contents: WebContents) {
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-frame-navigate', (event) => {
    if (!isAppUrl(event.url)) event.preventDefault();
  });
  contents.setWindowOpenHandler(({ url }) => {
    openExternally(url).catch((error: unknown) => logError('Opening a link', error));
    return { action: 'deny' };
  });
}
