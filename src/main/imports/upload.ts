import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { systemTimeZone } from '#shared/dates.ts';
import { HaleError } from '#shared/errors.ts';

/** Electron holds a request's whole body in memory. */
const MAX_BYTES = 2 ** 30;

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
  if (found.size > MAX_BYTES)
    throw new HaleError(
      'too_large',
      'Hale uploads files of up to 1 GB. Zip this one, or import it in parts.',
    );

  const form = new FormData();
  form.set('time_zone', systemTimeZone());
  form.set('file', await openAsBlob(path), basename(path));
  return form;
}
