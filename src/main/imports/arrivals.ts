import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** A browser gives an unfinished download another ending, so it is passed over. */
const IMPORTABLE = /^[^.~].*\.(zip|csv|tsv|xml|json|fit)$/i;

/** Each file's size and time of last change, by its name. */
export type Listing = Record<string, string>;

/** The files directly in a folder that could be exports. Empty ones are still on their way. */
export async function listFolder(folder: string): Promise<Listing> {
  const listing: Listing = {};
  for (const name of await readdir(folder)) {
    const file = IMPORTABLE.test(name) && (await stat(join(folder, name)).catch(() => undefined));
    if (file && file.isFile() && file.size > 0) listing[name] = `${file.size}:${file.mtimeMs}`;
  }
  return listing;
}

/** Files that differ from what is `known`. One is `finished` if it has not changed since the `earlier` look. */
export function arrivals(known: Listing, earlier: Listing, current: Listing) {
  const fresh = Object.entries(current).filter(([name, stamp]) => known[name] !== stamp);
  const finished = fresh.filter(([name, stamp]) => earlier[name] === stamp);
  return { finished, isWaiting: finished.length < fresh.length };
}
