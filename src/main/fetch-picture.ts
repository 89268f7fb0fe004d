import { net } from 'electron';
import { HaleError } from '#shared/errors.ts';

const MAX_MEGABYTES = 2;
const DEADLINE_MS = 15_000;
const IMAGE_TYPE = /^image\/(png|jpeg|webp|gif)/;

const refused = (reason: string) => new HaleError('invalid_input', `The profile picture ${reason}`);

/** Downloads a picture once, as a data URL, so that no page ever loads a remote image. */
export async function fetchPicture(address: string): Promise<string> {
  if (URL.parse(address)?.protocol !== 'https:') throw refused('needs an address that starts with https://.');
  try {
    const response = await net.fetch(address, {
      credentials: 'omit',
      cache: 'no-store',
      signal: AbortSignal.timeout(DEADLINE_MS),
    });
    if (!response.ok || !response.body)
      throw refused(`could not be downloaded: its server answered ${response.status}.`);
    const type = IMAGE_TYPE.exec(response.headers.get('Content-Type') ?? '')?.[0];
    if (!type) throw refused('must be a PNG, JPEG, WebP or GIF image.');

    const chunks = [];
    let size = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) throw refused(`must be smaller than ${MAX_MEGABYTES} MB.`);
      chunks.push(chunk);
    }
    return `data:${type};base64,${Buffer.concat(chunks).toString('base64')}`;
  } catch (error) {
    throw error instanceof HaleError
      ? error
      : refused('could not be downloaded. Check the address and your connection.');
  }
}
