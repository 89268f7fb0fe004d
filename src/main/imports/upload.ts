import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { systemTimeZone } from '#shared/dates.ts';
import { HaleError } from '#shared/errors.ts';

/** A server cannot read a path on this computer, so it gets the bytes. */
export async function uploadOf(path: string) {
  const found = await stat(path).catch((cause: unknown) => {
    throw new HaleError('not_found', 'Hale could not open that file.', { cause });
  });
  if (!found.isFile())
    throw new HaleError(
      'invalid_input',
      'A server takes one file at a time. Zip the folder, then import the zip.',
    );

  const form = new FormData();
  form.set('time_zone', systemTimeZone());
  form.set('file', await openAsBlob(path), basename(path));
  return form;
}
