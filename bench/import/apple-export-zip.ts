import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';

/** The path of a generated export, of as many years as `--years` asks for. */
export function appleExportZip() {
  const { years } = parseArgs({ options: { years: { type: 'string', default: '5' } } }).values;
  const zip = join(homedir(), '.cache', 'hale-bench', `apple-export-${years}-years.zip`);
  if (!existsSync(zip)) {
    console.log(`Generating ${zip}, once.`);
    mkdirSync(dirname(zip), { recursive: true });
    execFileSync(process.execPath, [join(import.meta.dirname, 'generate-export.ts'), zip, years]);
  }
  return zip;
}
