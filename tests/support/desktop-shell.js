import dbus from 'dbus-native';
import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';

const NOTIFICATIONS = 'org.freedesktop.Notifications';
const NOTIFICATIONS_PATH = '/org/freedesktop/Notifications';
const TRAY_HOST = 'org.kde.StatusNotifierWatcher';
const TRAY_ITEM = 'org.kde.StatusNotifierItem';
const DO_NOT_QUEUE = 4;
const IS_OWNER = 1;

/** Presses real keys on the screen, as in `ctrl+alt+h`. */
export const pressKeys = (keys) => execFileSync('xdotool', ['key', keys]);
export const typeKeys = (text) => execFileSync('xdotool', ['type', text]);

/** The notification area and the tray of a Linux desktop, on the tests' private bus. Start it before the app. */
export class DesktopShell {
  /** Each with `id`, `title`, `body`, `urgency` and `isOpen`. */
  notifications = [];
  refusesNotifications = false;
  #bus = dbus.sessionBus();
  #item;

  async start() {
    this.#serveNotifications();
    this.#serveTray();
    for (const name of [NOTIFICATIONS, TRAY_HOST])
      expect(await this.#bus.requestName(name, DO_NOT_QUEUE), `${name} is free`).toBe(IS_OWNER);
    return this;
  }

  stop() {
    return this.#bus.close();
  }

  clickNotification({ id }) {
    this.#bus.sendSignal(NOTIFICATIONS_PATH, NOTIFICATIONS, 'ActionInvoked', 'us', [id, 'default']);
  }

  clickIcon() {
    return this.#call(this.#item.path, TRAY_ITEM, 'Activate', 'ii', [0, 0]);
  }

  /** Whether most of the icon's colored pixels are red. */
  async isIconRed() {
    const [[, , argb]] = await this.#property('IconPixmap');
    let balance = 0;
    for (let at = 0; at < argb.length; at += 4) balance += argb[at] * (argb[at + 1] - argb[at + 2]);
    return balance > 0;
  }

  async menuLabels() {
    return this.#item ? (await this.#menu()).map(({ label }) => label) : [];
  }

  /** An item, or one in its submenu. */
  async choose(label, subLabel) {
    await expect.poll(() => this.menuLabels()).toContain(label);
    const find = async (wanted, parent) => (await this.#menu(parent)).find((item) => item.label === wanted);
    const item = await find(label);
    const { id } = subLabel ? await find(subLabel, item.id) : item;
    await this.#callMenu('Event', 'isvu', [id, 'clicked', new dbus.Variant('i', 0), 0]);
  }

  async #menu(parent = 0) {
    const [, [, , children]] = await this.#callMenu('GetLayout', 'iias', [parent, -1, []]);
    return children.map(([id, { label }]) => ({ id, label })).filter(({ label }) => label);
  }

  async #callMenu(...call) {
    return this.#call(await this.#property('Menu'), 'com.canonical.dbusmenu', ...call);
  }

  #property(name) {
    return this.#call(this.#item.path, 'org.freedesktop.DBus.Properties', 'Get', 'ss', [TRAY_ITEM, name]);
  }

  #call(path, name, member, signature, body) {
    return this.#bus.invoke({
      destination: this.#item.owner,
      path,
      interface: name,
      member,
      signature,
      body,
    });
  }

  #serveNotifications() {
    const methods = {
      GetCapabilities: { out: { names: 'as' }, handler: () => ['actions', 'body', 'body-markup'] },
      GetServerInformation: {
        out: { name: 's', vendor: 's', version: 's', spec: 's' },
        handler: () => ({ name: 'Test', vendor: 'Hale', version: '1', spec: '1.2' }),
      },
      Notify: {
        in: {
          app: 's',
          replaces: 'u',
          icon: 's',
          title: 's',
          body: 's',
          actions: 'as',
          hints: 'a{sv}',
          timeout: 'i',
        },
        out: { id: 'u' },
        handler: ({ title, body, hints: { urgency } }) => {
          if (this.refusesNotifications) throw new Error('Notifications are off');
          return this.notifications.push({
            id: this.notifications.length + 1,
            title,
            body,
            urgency,
            isOpen: true,
          });
        },
      },
      CloseNotification: {
        in: { id: 'u' },
        handler: ({ id }) => void (this.notifications[id - 1].isOpen = false),
      },
    };
    this.#export(NOTIFICATIONS_PATH, { name: NOTIFICATIONS, methods });
  }

  #serveTray() {
    const register = ({ service }, { sender }) => {
      this.#item = { owner: sender, path: /\/.*/.exec(service)?.[0] ?? '/StatusNotifierItem' };
    };
    this.#export('/StatusNotifierWatcher', {
      name: TRAY_HOST,
      methods: { RegisterStatusNotifierItem: { in: { service: 's' }, handler: register } },
      properties: { IsStatusNotifierHostRegistered: { type: 'b', access: 'read', get: () => true } },
    });
  }

  #export(path, definition) {
    const { impl, descriptor } = dbus.defineInterface(definition);
    this.#bus.exportInterface(impl, path, descriptor);
  }
}
