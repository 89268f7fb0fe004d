import { EventSourceParserStream } from 'eventsource-parser/stream';
import {
  ChatResponse,
  ChatStreamEvent,
  type TurnRequest,
  type TurnState,
  withContextNote,
} from '#shared/chat.ts';
import { systemTimeZone } from '#shared/dates.ts';
import { logError } from '#shared/diagnostics.ts';
import { HaleError, toFailure } from '#shared/errors.ts';
import type { ApiClient } from './api-client.ts';
import { broadcast } from './bridge/broadcast.ts';
import { readProfile } from './stored-profile.ts';

const EVENT_STREAM = 'text/event-stream';

async function* eventsOf(response: Response): AsyncGenerator<ChatStreamEvent, undefined> {
  if (!response.body) return;
  for await (const { data } of response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())) {
    yield ChatStreamEvent.parse(JSON.parse(data));
  }
}

/** Main owns the running turn, so that it outlives a reloaded page and every window sees it. */
export class ChatTurns {
  readonly #api: ApiClient;
  #running?: TurnState;
  #request?: AbortController;

  constructor(api: ApiClient) {
    this.#api = api;
  }

  get running() {
    return this.#running;
  }

  async send(request: TurnRequest) {
    if (this.#running) throw new HaleError('conflict', 'Hale is still answering. Stop that reply first.');
    const { turnId, text } = request;
    const question = {
      id: turnId,
      turn_id: turnId,
      role: 'user',
      content: text,
      created_at: new Date().toISOString(),
    } as const;
    let turn: TurnState = { id: turnId, status: 'running', question };
    const { signal } = (this.#request = new AbortController());
    const update = (change: Partial<TurnState>) => {
      if (signal.aborted) return;
      turn = { ...turn, ...change };
      this.#running = turn.status === 'running' ? turn : undefined;
      broadcast('turn', turn);
    };

    update({});
    try {
      update({ ...(await this.#converse(request, update, signal)), status: 'done' });
    } catch (error) {
      update({ status: 'failed', error: toFailure(error).message });
      throw error;
    } finally {
      announceWrites();
    }
  }

  /** The turn then ends by itself, with what was written so far. */
  async stop() {
    if (this.#running) await this.#api.send('POST', `/api/v1/chat/turns/${this.#running.id}/stop`);
  }

  /** The next person to sign in must neither see this turn nor wait for it. */
  abandon() {
    if (this.#running) this.#request?.abort(new HaleError('unauthenticated', 'You have been signed out.'));
    this.#running = undefined;
  }

  async #converse(
    { turnId, text, context }: TurnRequest,
    update: (change: Partial<TurnState>) => void,
    signal: AbortSignal,
  ) {
    const userId = await this.#api.userId();
    const body = {
      user_id: userId,
      subject_id: userId,
      message: withContextNote(text, context),
      persona_prompt: (await readProfile(this.#api))?.preferences.assistant_persona?.prompt,
      time_zone: systemTimeZone(),
      turn_id: turnId,
    };
    const response = await this.#api.request('POST', '/api/v1/chat', { body, accept: EVENT_STREAM, signal });
    if (!response.headers.get('Content-Type')?.startsWith(EVENT_STREAM)) {
      return { ...outcomeOf(ChatResponse.parse(await response.json()), turnId), arrivedWhole: true };
    }

    let streamed = false;
    const events = eventsOf(response);
    for (let event; (event = (await events.next()).value);) {
      if (event.type === 'error') throw new HaleError('unavailable', event.detail);
      if (event.type === 'done') {
        awaitProposal(events).catch((error: unknown) => logError('Waiting for a proposal', error));
        const isUrgent = event.result.flags.some(({ flag_type }) => flag_type === 'red');
        return { ...outcomeOf(event.result, turnId), arrivedWhole: !streamed && !isUrgent };
      }
      if (event.type !== 'reply') continue;
      update({ reply: event.message, meta: event.meta });
      // What code saved is committed before the model's first word.
      if (!streamed) announceWrites();
      streamed = true;
    }
    throw new HaleError('unavailable', 'The reply was cut off. Please try again.');
  }
}

async function awaitProposal(events: AsyncIterable<ChatStreamEvent>) {
  for await (const { type } of events) if (type === 'proposal') broadcast('changed', ['chat']);
}

const announceWrites = () => broadcast('changed', ['health', 'flags', 'plans', 'home', 'models', 'memories']);

function outcomeOf(
  { message, response, interactive, meta }: ChatResponse,
  turnId: string,
): Partial<TurnState> {
  const created_at = new Date().toISOString();
  return {
    reply: message ?? {
      id: `reply-${turnId}`,
      turn_id: turnId,
      role: 'assistant',
      content: response,
      created_at,
      interactive,
    },
    meta: meta ?? undefined,
  };
}
