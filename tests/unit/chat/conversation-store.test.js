import { afterEach, describe, expect, it, vi } from 'vitest';
import { ConversationStore } from '#renderer/features/chat/conversation-store.ts';
import { HaleError } from '#shared/errors.ts';

const at = (minute) => new Date(Date.UTC(2020, 0, 1, 0, minute)).toISOString();
const note = (minute) => ({
  id: `m${minute}`,
  role: 'assistant',
  content: `Note ${minute}`,
  created_at: at(minute),
});
const notes = (count) => Array.from({ length: count }, (_, minute) => note(minute));
const texts = (store) => store.get().messages.map(({ content }) => content);

const turn = (id, status, reply, rest) => ({
  id,
  status,
  question: { id, turn_id: id, role: 'user', content: 'Hello', created_at: at(100) },
  reply: reply && { id: `reply-${id}`, turn_id: id, role: 'assistant', content: reply, created_at: at(101) },
  ...rest,
});

async function opened(stored = [], overrides) {
  const chat = {
    history: async ({ before }) =>
      stored.filter(({ created_at }) => !before || created_at < before).slice(-20),
    running: async () => null,
    readAhead: async () => undefined,
    send: vi.fn(async () => undefined),
    stop: vi.fn(),
    ...overrides,
  };
  const store = new ConversationStore(chat);
  await store.open();
  return { store, chat };
}

afterEach(() => vi.useRealTimers());

describe('history', () => {
  it('loads 20 messages at a time, to the beginning', async () => {
    const { store } = await opened(notes(45));
    expect(store.get().messages).toEqual(notes(45).slice(25));
    await store.loadMore();
    expect(store.get().history.hasOlder).toBe(true);
    await store.loadMore();
    expect(store.get().messages).toEqual(notes(45));
    expect(store.get().history.hasOlder).toBe(false);
  });

  it('rereads every loaded page and takes in a message that came outside a turn', async () => {
    const stored = notes(45);
    const { store } = await opened(stored);
    await store.loadMore();
    stored[5] = { ...note(5), content: 'Changed' };
    stored.push(note(45));
    await store.refresh();
    expect(store.get().messages).toEqual(stored.slice(5));
    expect([...store.get().liveIds]).toEqual(['m45']);
  });

  it('joins a running turn, and never puts its stored text over newer text', async () => {
    const { question, reply } = turn('a', 'running', 'One.');
    const { store } = await opened([question, reply], {
      running: async () => turn('a', 'running', 'One. Two.'),
    });
    await store.refresh();
    expect(texts(store)).toEqual(['Hello', 'One. Two.']);
    expect(store.get().runningTurnId).toBe('a');
  });
});

describe('a turn', () => {
  it('holds a reply that arrives whole for 500 ms, and streamed text not at all', async () => {
    const { store } = await opened();
    vi.useFakeTimers();
    store.receive(turn('a', 'running', 'Streamed'));
    expect(texts(store)).toEqual(['Hello', 'Streamed']);
    store.receive(turn('a', 'done', 'Streamed'));

    store.receive(turn('b', 'running'));
    store.receive(turn('b', 'done', 'Whole', { arrivedWhole: true }));
    vi.advanceTimersByTime(499);
    expect(texts(store)).not.toContain('Whole');
    expect(store.get().runningTurnId).toBe('b');
    vi.advanceTimersByTime(1);
    expect(texts(store).at(-1)).toBe('Whole');
    expect(store.get().runningTurnId).toBeUndefined();
  });

  it('shows a held reply at once on Stop', async () => {
    const { store, chat } = await opened();
    store.receive(turn('a', 'done', 'Whole', { arrivedWhole: true }));
    await store.stop();
    expect(texts(store)).toEqual(['Hello', 'Whole']);
    expect(chat.stop).not.toHaveBeenCalled();
  });

  it('sends nothing while another is running', async () => {
    const { store, chat } = await opened();
    store.receive(turn('a', 'running'));
    store.setDraft('Next');
    await store.send('Next');
    expect(chat.send).not.toHaveBeenCalled();
    expect(store.get().draft).toBe('Next');
  });

  it('moves the workspace once, and only in the window that asked', async () => {
    const { store, chat } = await opened();
    const moves = vi.fn();
    store.onMeta(moves);
    const meta = { view: 'plans' };
    store.receive(turn('elsewhere', 'done', 'Opened', { meta }));
    await store.send('Hello');
    const [{ turnId }] = chat.send.mock.lastCall;
    store.receive(turn(turnId, 'running', 'Opened', { meta }));
    store.receive(turn(turnId, 'done', 'Opened', { meta }));
    expect(moves.mock.calls).toEqual([[meta, undefined]]);
  });
});

describe('a failed send', () => {
  const offline = new HaleError('unavailable', 'Hale is restarting.');

  it('returns the words to the box, and sends them again as the same turn', async () => {
    const { store, chat } = await opened();
    chat.send.mockRejectedValueOnce(offline);
    store.setDraft('Hello');
    await store.send('Hello');
    const [{ turnId }] = chat.send.mock.lastCall;
    expect(store.get()).toMatchObject({ draft: 'Hello', failures: { [turnId]: offline.message } });

    await store.send('Hello');
    expect(chat.send.mock.lastCall[0].turnId).toBe(turnId);
    expect(store.get()).toMatchObject({ draft: '', failures: { [turnId]: undefined } });
    expect(texts(store)).toEqual(['Hello']);
  });

  it('leaves alone what was typed since', async () => {
    const { store, chat } = await opened();
    chat.send.mockRejectedValueOnce(offline);
    store.setDraft('Hello');
    const sending = store.send('Hello');
    store.setDraft('And another thing');
    await sending;
    expect(store.get().draft).toBe('And another thing');
    expect(texts(store)).toEqual(['Hello']);
  });
});
