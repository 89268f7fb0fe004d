import { describe, expect, it, vi } from 'vitest';
import { desktopEntry } from '../../../src/main/links/desktop-entry.ts';
import { openLoopback } from '../../../src/main/links/loopback.ts';
import { linkAmong, parseLink } from '../../../src/main/links/parse-link.ts';

const PLAN = '0b9c1c5e-7a52-4c0e-9d57-3f1f6f0c2a11';

describe('a link', () => {
  it.each([
    ['hale://open', '/'],
    ['hale://open/test-tts', '/test-tts'],
    ['HALE://OPEN/main/plans/', '/main/plans'],
    ['hale://open/health?item=4f-a1', '/health?item=4f-a1'],
    [`hale://plan/${PLAN}`, `/main/plan/${PLAN}`],
  ])('%s opens %s', (address, route) => {
    expect(parseLink(address)).toEqual({ kind: 'open', route });
  });

  it.each([
    ['hale://oauth/whoop?code=a%2Fb&scope=x+y&state=s', { code: 'a/b', state: 's' }],
    ['hale://oauth/whoop/?error=access_denied&state=s#', { error: 'access_denied', state: 's' }],
  ])('%s is an answer', (address, answer) => {
    expect(parseLink(address)).toEqual({ kind: 'consent', service: 'whoop', answer });
  });

  it.each([
    '',
    'hale:open/main',
    'app://open/main',
    'hale://opener/main',
    'hale://someone@open/main',
    'hale://open//main',
    'hale://open/main/../login',
    'hale://open/%2Fmain',
    'hale://open/main?note=<b>',
    'hale://open/main --flag',
    `hale://open/${'a'.repeat(9000)}`,
    'hale://plan',
    'hale://plan/walks',
    `hale://plan/${PLAN}/more`,
    'hale://oauth/omron?code=c&state=s',
    'hale://oauth/whoop/more?code=c&state=s',
    'hale://oauth/whoop?code=c',
    'hale://oauth/whoop?state=s',
    'hale://oauth/whoop?code=c&error=e&state=s',
    'hale://oauth/whoop?code=c&code=d&state=s',
  ])('is refused: %#', (address) => {
    expect(parseLink(address)).toBeUndefined();
  });

  it('is found anywhere among the arguments, unless there are two', () => {
    expect(linkAmong(['hale', 'hale://open/chat', '--flag'])).toEqual({ kind: 'open', route: '/chat' });
    expect(linkAmong(['hale', 'hale://open/chat', 'hale://open/terms'])).toBeUndefined();
  });
});

it('the desktop entry quotes what a command line would split or expand', () => {
  expect(desktopEntry(['/opt/hale/electron', '/home/robin/my $apps 100%'])).toContain(
    '\nExec=/opt/hale/electron "/home/robin/my \\\\$apps 100%%" %u\n',
  );
});

describe('the loopback listener', () => {
  it('passes on only the answer with its state, then frees its port', async () => {
    const loopback = await openLoopback(0);
    const onAnswer = vi.fn();
    loopback.expect('right', onAnswer);
    const visit = async (path) => (await fetch(`http://127.0.0.1:${loopback.port}${path}`)).status;

    expect([await visit('/favicon.ico'), await visit('/?code=c&state=wrong')]).toEqual([400, 400]);
    expect(await visit('/?code=c&state=right')).toBe(200);
    expect(onAnswer.mock.calls).toEqual([[{ code: 'c', state: 'right' }]]);
    (await openLoopback(loopback.port)).close();
  });

  it('says when its port is taken', async () => {
    const other = await openLoopback(0);
    await expect(openLoopback(other.port)).rejects.toThrow(`Another program is using port ${other.port}`);
    other.close();
  });
});
