import { Menu, type MenuItemConstructorOptions as Item, app } from 'electron';
import { logError } from '#shared/diagnostics.ts';
import { largerScale, smallerScale } from '#shared/text-scale.ts';
import icon from '../../../resources/icon.png?asset';
import { showLog } from '../desktop/log.ts';
import type { Services } from '../services.ts';
import { readSettings, updateSettings } from '../settings.ts';
import { PAGES, SETTINGS_PAGE, pageItem, separated } from './items.ts';

const IS_MAC = process.platform === 'darwin';
const onMac = (...items: Item[]) => (IS_MAC ? items : []);
const offMac = (...items: Item[]) => (IS_MAC ? [] : items);

function viewMenu({ local }: Services): Item[] {
  // The page takes these keys itself, so that they work on every keyboard layout.
  const textSize = (label: string, key: string, change: (scale: number) => number): Item => ({
    label,
    accelerator: `CommandOrControl+${key}`,
    registerAccelerator: false,
    click: () => updateSettings(local, { textScale: change(readSettings(local).textScale) }),
  });
  return separated(
    [
      textSize('Larger Text', '=', largerScale),
      textSize('Smaller Text', '-', smallerScale),
      textSize('Normal Text Size', '0', () => 1),
    ],
    [{ role: 'togglefullscreen' }],
    import.meta.env.DEV ? [{ role: 'reload' }, { role: 'toggleDevTools' }] : [],
  );
}

function goMenu({ mainWindow }: Services, enabled: boolean): Item[] {
  const history = () => mainWindow.page?.navigationHistory;
  return separated(
    [
      { label: 'Back', accelerator: IS_MAC ? 'Command+[' : 'Alt+Left', click: () => history()?.goBack() },
      {
        label: 'Forward',
        accelerator: IS_MAC ? 'Command+]' : 'Alt+Right',
        click: () => history()?.goForward(),
      },
    ],
    PAGES.map((page, index) => ({
      ...pageItem(page),
      accelerator: `CommandOrControl+${index + 1}`,
      enabled,
    })),
  );
}

function template(services: Services): Item[] {
  const isSignedIn = services.session.state.status === 'signed-in';
  const about: Item = { label: 'About Hale', click: () => app.showAboutPanel() };
  const settings = { ...pageItem(SETTINGS_PAGE), accelerator: 'CommandOrControl+,', enabled: isSignedIn };
  const quit: Item = { role: 'quit', label: 'Quit Hale', accelerator: 'CommandOrControl+Q' };
  const file = [
    { label: 'Open Hale', click: services.mainWindow.show },
    { label: 'Quick Chat', click: services.trayChat.show },
  ];
  const help = [
    pageItem({ label: 'Terms and Conditions', route: '/terms' }),
    {
      label: 'Show Log',
      click: () => void showLog().catch((error: unknown) => logError('Showing the log', error)),
    },
  ];

  return [
    ...onMac({
      label: 'Hale',
      submenu: separated(
        [about],
        [settings],
        [{ role: 'services' }],
        [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }],
        [quit],
      ),
    }),
    { label: '&File', submenu: separated(file, offMac(settings), [{ role: 'close' }, ...offMac(quit)]) },
    { label: '&Edit', role: 'editMenu' },
    { label: '&View', submenu: viewMenu(services) },
    { label: '&Go', submenu: goMenu(services, isSignedIn) },
    ...onMac({ role: 'windowMenu' }),
    { label: '&Help', role: 'help', submenu: separated(help, offMac(about)) },
  ];
}

export function installApplicationMenu(services: Services) {
  app.setAboutPanelOptions({
    applicationName: 'Hale',
    applicationVersion: app.getVersion(),
    copyright: 'A private AI health coach.\nHale is not a clinician, and nobody is monitoring it.',
    iconPath: icon,
  });
  const install = () => Menu.setApplicationMenu(Menu.buildFromTemplate(template(services)));
  install();
  services.session.onChange(install);
}
