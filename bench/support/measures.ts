import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The model file that the variable names, or else the test model, fetched if need be. */
export function testModel(variable: 'HALE_MODEL' | 'HALE_SPEECH_MODEL'): string {
  const given = process.env[variable];
  if (given && given !== 'none') return given;
  const script = join(import.meta.dirname, '../../scripts/test-models/prepare.js');
  const printed = execFileSync(process.execPath, [script], { encoding: 'utf8' });
  return new RegExp(`^${variable}=(.*)$`, 'm').exec(printed)?.[1] ?? '';
}
