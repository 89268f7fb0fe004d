import { BrowserWindow, Notification } from 'electron';
import { logDescribed, logError } from '#shared/diagnostics.ts';
import type { Message } from '#shared/notifications.ts';
import icon from '../../../resources/icon.png?asset';
import { openRoute } from '../links/follow-links.ts';
import type { LocalStore } from '../local-store.ts';
import type { Session } from '../session/session.ts';
import { readSettings } from '../settings.ts';

interface Action {
  label: string;
  run: () => Promise<unknown>;
}

/** Linux reads a notification's body as markup. */
const asText = (body: string) =>
  process.platform === 'linux'
    ? body.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
    : body;

const isOnScreen = (window: BrowserWindow) => window.isVisible() && !window.isMinimized();

/** The system's notifications. They carry health details only if the person has allowed it. */
export class Notifier {
  readonly #local: LocalStore;
  /** Also keeps them from being collected, which would end their listeners. */
  readonly #shown = new Map<string, Notification>();

  constructor(session: Session, local: LocalStore) {
    this.#local = local;
    session.onLeave(() => this.#shown.forEach((_notification, key) => this.withdraw(key)));
  }

  /** Linux shows no buttons, so an action needs another way too, such as the tray's menu. */
  show({ key, discreet, detailed = discreet, route, urgency = 'normal' }: Message, actions: Action[] = []) {
    const fail = () => {
      logDescribed('Showing a notification', 'the system refused');
      // An emergency must reach the person some other way.
      if (urgency === 'critical' && !BrowserWindow.getAllWindows().some(isOnScreen)) openRoute(route);
    };
    if (!Notification.isSupported()) {
      fail();
      return;
    }
    this.withdraw(key);
    const { title, body } = readSettings(this.#local).notificationDetails ? detailed : discreet;
    const notification = new Notification({
      title,
      body: asText(body),
      // macOS shows the app's icon by itself, and would show this one beside it.
      ...(process.platform !== 'darwin' && { icon }),
      urgency,
      silent: urgency === 'low',
      timeoutType: urgency === 'critical' ? 'never' : 'default',
      actions: actions.map(({ label }) => ({ type: 'button', text: label })),
    });
    notification.on('click', () => openRoute(route));
    notification.on('action', ({ actionIndex }) => {
      actions[actionIndex]?.run().catch((error: unknown) => {
        logError('A notification’s button', error);
        openRoute(route);
      });
    });
    notification.on('failed', fail);
    this.#shown.set(key, notification);
    notification.show();
  }

  withdraw(key: string) {
    this.#shown.get(key)?.close();
    this.#shown.delete(key);
  }
}
