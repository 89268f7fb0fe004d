import { type Session, app } from 'electron';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { logError } from '#shared/diagnostics.ts';
import dictionary from '../../../resources/dictionary/en-US.bdic?asset';

/** Chromium looks for its dictionary under a name with a revision: the first in Electron 41, the second in 45. */
const EXPECTED_NAMES = ['en-US-10-1.bdic', 'en-US-10-2.bdic'];

/** Chromium would fetch a dictionary from Google for every session, even an unused one. This address leads nowhere. */
export function forbidDictionaryDownloads(session: Session) {
  session.setSpellCheckerDictionaryDownloadURL('data:,#');
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

function installDictionary() {
  const folder = join(app.getPath('userData'), 'Dictionaries');
  mkdirSync(folder, { recursive: true });
  for (const file of EXPECTED_NAMES.map((name) => join(folder, name))) {
    if (existsSync(file)) continue;
    writeFileSync(`${file}.part`, readFileSync(dictionary));
    renameSync(`${file}.part`, file);
  }
}

/** macOS has a spell checker of its own. Elsewhere, Chromium gets the dictionary that comes with Hale. */
export function checkSpelling(session: Session) {
  try {
    if (process.platform !== 'darwin') installDictionary();
    session.setSpellCheckerLanguages(['en-US']);
    session.setSpellCheckerEnabled(true);
  } catch (error) {
    logError('Installing the dictionary', error);
  }
}

/** In Electron 41 on Linux, a new page gets no dictionary until the checker is switched on again. */
export function wakeSpellChecker(session: Session) {
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerEnabled(true);
}
