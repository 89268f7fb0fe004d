import { afterAll, beforeAll, expect, it } from 'vitest';
import { Backend } from '../support/backend.js';
import { NOTHING_ADDED, everythingShown, exportOf, fillAccount, importExport } from '../support/exports.js';
import { useBackend } from '../support/use-backend.js';

const hosted = useBackend();
const embedded = new Backend();
beforeAll(() => embedded.start());
afterAll(() => embedded.stop());

it.each([
  ['this computer to a server', embedded, hosted],
  ['a server to this computer', hosted, embedded],
])('an account moves whole from %s, and coming back adds nothing', async (_, from, to) => {
  const [robin, twin] = [await from.signUp(), await to.signUp()];
  await fillAccount(from, robin);
  const original = await everythingShown(robin);
  const zip = await exportOf(from, robin);

  expect((await importExport(to, twin, zip)).status).toBe(200);
  expect(await everythingShown(twin)).toEqual(original);
  expect((await importExport(to, twin, zip)).body).toEqual(NOTHING_ADDED);
  expect((await importExport(from, robin, await exportOf(to, twin))).body).toEqual(NOTHING_ADDED);
  expect(await everythingShown(robin)).toEqual(original);
});
