import { describe, expect, it } from 'vitest';
import { Server } from '#shared/server.ts';
import { serverIn } from '../../../src/main/backend/server-variables.ts';
import { parseLink } from '../../../src/main/links/parse-link.ts';

const SERVER = {
  url: 'https://project.example.test',
  publicKey: 'sb_publishable_fictional',
  apiUrl: 'https://api.example.test',
};
const keyFor = (role) => `header.${Buffer.from(JSON.stringify({ role })).toString('base64url')}.signature`;
const problemWith = (changes) => Server.safeParse({ ...SERVER, ...changes }).error?.issues[0].message;

describe('a server’s details', () => {
  it.each([
    [' https://API.example.test/hale/ ', 'https://api.example.test/hale'],
    ['http://localhost:8787', 'http://localhost:8787'],
    ['http://127.0.0.1:8787/', 'http://127.0.0.1:8787'],
    ['http://[::1]:8787', 'http://[::1]:8787'],
  ])('take %s', (apiUrl, kept) => {
    expect(Server.parse({ ...SERVER, apiUrl }).apiUrl).toBe(kept);
  });

  it.each([
    ['', 'full address'],
    ['api.example.test', 'full address'],
    ['ftp://api.example.test', 'full address'],
    ['http://api.example.test', 'Use https://'],
    ['http://localhost.example.test', 'Use https://'],
    ['http://127.0.0.1.example.test', 'Use https://'],
    ['https://robin:secret@api.example.test', 'Leave out'],
    ['https://api.example.test/?key=1', 'Leave out'],
  ])('refuse "%s" for every host', (address, reason) => {
    for (const field of ['url', 'apiUrl', 'syncUrl'])
      expect(problemWith({ [field]: address })).toContain(reason);
  });

  it('refuse a secret key of either kind', () => {
    expect(problemWith({ publicKey: 'sb_secret_fictional' })).toContain('secret key');
    expect(problemWith({ publicKey: keyFor('service_role') })).toContain('secret key');
    expect(problemWith({ publicKey: keyFor('anon') })).toBeUndefined();
  });
});

describe('the environment', () => {
  const env = {
    HALE_SUPABASE_URL: SERVER.url,
    HALE_SUPABASE_KEY: SERVER.publicKey,
    HALE_API_URL: SERVER.apiUrl,
  };

  it('names a server, or none', () => {
    expect(serverIn({ ...env, HALE_SYNC_URL: '' })).toEqual(SERVER);
    expect(serverIn({ HALE_API_URL: '' })).toBeUndefined();
  });

  it('is refused when it is incomplete or unsafe, without repeating a value', () => {
    expect(() => serverIn({ ...env, HALE_API_URL: undefined })).toThrow('HALE_API_URL is not set.');
    expect(() => serverIn({ ...env, HALE_SUPABASE_KEY: 'sb_secret_fictional' })).toThrow(
      /^HALE_SUPABASE_KEY: That is a secret key(?!.*fictional)/,
    );
  });
});

describe('a sign-in link', () => {
  const flow = 'hale://auth/callback?sb_flow_id=0123456789abcdef';

  it('has a flow, and perhaps a code, and never tokens', () => {
    expect(parseLink(`${flow}&code=a-code`)).toEqual({
      kind: 'auth',
      flowId: '0123456789abcdef',
      code: 'a-code',
    });
    for (const rest of ['&error=access_denied#error=access_denied', '#access_token=a&refresh_token=b'])
      expect(parseLink(flow + rest)).toEqual({ kind: 'auth', flowId: '0123456789abcdef' });
  });

  it.each([
    'hale://auth/callback?code=a-code',
    `${flow}&code=not a code`,
    `${flow.replace('callback', 'other')}&code=a-code`,
  ])('is not %s', (address) => {
    expect(parseLink(address)).toBeUndefined();
  });
});
