import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

const MAX_BYTES = 256 * 1024;

/** Writes at once, so that the last entry before a crash is there. A full file replaces the one before it. */
export function appendToLog(file: string, entry: string) {
  try {
    mkdirSync(dirname(file), { recursive: true });
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size >= MAX_BYTES) renameSync(file, file.replace(/\.log$/, '.old.log'));
    appendFileSync(file, `${new Date().toISOString()} ${entry}\n`, { mode: 0o600 });
  } catch {
    // A full or read-only disk has nowhere to report itself, and must not stop the app.
  }
}
