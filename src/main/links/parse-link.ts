import { z } from 'zod';
import { ConsentAnswer, WearableService } from '#shared/wearables.ts';
import { type AuthLink, parseAuthLink } from '../session/auth-link.ts';

export const LINK_SCHEME = 'hale';

export type Link =
  | { kind: 'open'; route: string }
  | { kind: 'consent'; service: WearableService; answer: ConsentAnswer }
  | ({ kind: 'auth' } & AuthLink);

const MAX_LENGTH = 8000;
const LINK = /^hale:\/\/(open|plan|oauth)((?:\/[\w-]+)*)\/?(\?[^#\s]*)?(?:#\S*)?$/i;
const PLAIN_QUERY = /^(\?[\w=&-]*)?$/;

/** Services add parameters of their own, which are dropped. A repeated one is ambiguous, so it is refused. */
export function parseConsentAnswer(query: URLSearchParams): ConsentAnswer | undefined {
  const entries = Object.fromEntries(query);
  return Object.keys(entries).length === query.size ? ConsentAnswer.safeParse(entries).data : undefined;
}

/** Any web page can fire a link, so whatever is not exactly one of ours is nothing. */
export function parseLink(address: string): Link | undefined {
  const auth = parseAuthLink(address);
  if (auth) return { kind: 'auth', ...auth };
  const [, host, path = '', query = ''] = (address.length <= MAX_LENGTH && LINK.exec(address)) || [];
  if (!host) return undefined;
  if (host.toLowerCase() === 'open') {
    return PLAIN_QUERY.test(query) ? { kind: 'open', route: (path || '/') + query } : undefined;
  }
  if (host.toLowerCase() === 'plan') {
    return z.guid().safeParse(path.slice(1)).success
      ? { kind: 'open', route: `/main/plan${path}` }
      : undefined;
  }
  const service = WearableService.safeParse(path.slice(1)).data;
  const answer = parseConsentAnswer(new URLSearchParams(query));
  return service && answer && { kind: 'consent', service, answer };
}

/** Chromium reorders arguments and adds its own, so the link is found by its scheme. */
export function linkAmong(args: string[]): Link | undefined {
  const [address, another] = args.filter((arg) => arg.toLowerCase().startsWith(`${LINK_SCHEME}:`));
  return address && !another ? parseLink(address) : undefined;
}
