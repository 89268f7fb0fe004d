import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, it, vi } from 'vitest';
import { describeError, logError } from '#shared/diagnostics.ts';
import { appendToLog } from '../../../src/main/desktop/log-file.ts';
import { logWorker } from '../../../src/main/desktop/log.ts';
import { scratchFolder } from '../../support/scratch.js';

const dataDir = scratchFolder();
vi.mock('electron', () => ({ app: { getPath: () => dataDir } }));

it('describes an error by its kind and place, without its words or folders', () => {
  const error = Object.assign(new RangeError('warfarin\n    at /notes/warfarin.txt:1:1'), { code: 'E_TEST' });
  expect(describeError(error)).toMatch(/^RangeError E_TEST at log\.test\.js:\d+( at [\w.-]+:\d+)*$/);

  const reworded = new Error('first line\nwarfarin');
  void reworded.stack;
  reworded.message = 'something else';
  expect(describeError(reworded)).not.toContain('warfarin');
  expect(describeError('warfarin')).toBe('string');
});

it('keeps a worker’s entries, and nothing else that it prints', () => {
  const stderr = new PassThrough();
  logWorker('backend', { stderr });
  const print = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  logError('A sync', new TypeError('warfarin'));
  const [[entry]] = print.mock.calls;
  stderr.emit('data', `prompt: I take warfarin\n${entry}\n`);
  print.mockRestore();
  expect(readFileSync(join(dataDir, 'logs/hale.log'), 'utf8')).toMatch(
    /^\S+ \[backend\] A sync: TypeError at .*\n$/,
  );
});

it('rotates, and keeps the newest entries in two small files', () => {
  const folder = scratchFolder();
  const file = join(folder, 'hale.log');
  for (let entry = 1; entry <= 100; entry++) appendToLog(file, `${'x'.repeat(10_000)} entry ${entry}`);
  expect(readdirSync(folder)).toEqual(['hale.log', 'hale.old.log']);
  for (const name of readdirSync(folder)) expect(statSync(join(folder, name)).size).toBeLessThan(280_000);
  expect(readFileSync(file, 'utf8')).toMatch(/entry 100\n$/);
});

it('lets the app go on when the log cannot be written', () => {
  const notAFolder = join(scratchFolder(), 'logs');
  writeFileSync(notAFolder, '');
  expect(() => appendToLog(join(notAFolder, 'hale.log'), 'entry')).not.toThrow();
});
