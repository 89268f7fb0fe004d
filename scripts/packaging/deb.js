// electron-builder's own deb target downloads fpm and insists on a homepage and an e-mail address.
import createDeb from 'electron-installer-debian';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf, ROOT, ScriptError } from '../setup/commands.js';
import { COPYRIGHT, OUTPUT, substituteElectron } from './builder-config.js';
import { NOTICES_FILE } from './notices.js';

const DESCRIPTION =
  'Hale keeps your health history, raises clinical flags, takes in your wearable data and tracks your plans. ' +
  'It is an alpha test: not for real health data, and not medical advice.';

/**
 * Wraps the folder that electron-builder made. `chrome-sandbox` comes out setuid root, which gives
 * Chromium its sandbox where user namespaces are withheld, as on Ubuntu 24.04.
 */
export async function makeDeb({ fast }) {
  const src = join(OUTPUT, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  const arch = outputOf('dpkg', ['--print-architecture'])?.trim();
  if (!arch) throw new ScriptError(`A .deb needs dpkg, which is not installed. The app itself is in ${src}.`);

  // This becomes the package's "copyright" file.
  const pointer = `The notices of the software that it includes are in /usr/lib/hale/resources/${NOTICES_FILE}.`;
  writeFileSync(join(src, 'LICENSE'), `${COPYRIGHT}\n\n${pointer}\n`);

  const { packagePaths } = await createDeb({
    src,
    dest: OUTPUT,
    arch,
    revision: substituteElectron() && 'not.for.release',
    // dpkg complains at every run about an installed package that has no maintainer.
    maintainer: process.env.HALE_MAINTAINER || 'Hale',
    genericName: 'Health Coach',
    productDescription: DESCRIPTION,
    categories: ['Utility'],
    mimeType: ['x-scheme-handler/hale'],
    icon: { '512x512': join(ROOT, 'resources', 'icon.png'), scalable: join(ROOT, 'resources', 'icon.svg') },
    // Electron does not start without ALSA's library.
    depends: ['libasound2t64 | libasound2'],
    recommends: ['gnome-keyring', 'speech-dispatcher', 'libvulkan1'],
    compression: fast ? 'none' : 'xz',
  });
  return packagePaths[0];
}
