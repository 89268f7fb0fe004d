import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { arrivals, listFolder } from '../../../src/main/imports/arrivals.ts';
import { scratchFolder } from '../../support/scratch.js';

it('lists only files that could be finished exports', async () => {
  const folder = scratchFolder();
  for (const name of ['Export.ZIP', 'export.zip.crdownload', '._export.zip', '~$weights.csv', 'photo.jpg']) {
    writeFileSync(join(folder, name), 'content');
  }
  writeFileSync(join(folder, 'empty.csv'), '');
  mkdirSync(join(folder, 'folder.zip'));
  expect(Object.keys(await listFolder(folder))).toEqual(['Export.ZIP']);
});

it('takes a new file only once it has stopped growing, and again when it is replaced', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'weights.csv');
  writeFileSync(file, 'Date,Weight (kg)\n');
  const first = await listFolder(folder);
  appendFileSync(file, '2026-03-01,80\n');
  const second = await listFolder(folder);

  expect(arrivals({}, {}, first)).toEqual({ finished: [], isWaiting: true });
  expect(arrivals({}, first, second)).toEqual({ finished: [], isWaiting: true });
  expect(arrivals({}, second, second)).toEqual({ finished: Object.entries(second), isWaiting: false });
  expect(arrivals(second, second, second)).toEqual({ finished: [], isWaiting: false });
  expect(arrivals(first, second, second).finished).toHaveLength(1);
});
