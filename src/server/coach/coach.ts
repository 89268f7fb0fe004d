import type { ModelSource } from '#server/models/chat-model.ts';
import type { UserStore } from '#server/storage/storage.ts';
import { ChatMessage, type ChatResponse, type ChatStreamEvent } from '#shared/chat.ts';
import { logError } from '#shared/diagnostics.ts';
import type { StoredMessage } from './messages.ts';
import { REPLY_TOKENS } from './reply/checked-reply.ts';
import { briefAhead } from './steps/brief.ts';
import { Turn, type TurnInput } from './turn.ts';

const INTERRUPTED = { kind: 'model_failed', message: 'This reply was interrupted.' } as const;

interface Running {
  turnId: string;
  controller: AbortController;
  finished?: Promise<unknown>;
}

function toResponse(reply: StoredMessage): ChatResponse {
  const { content, interactive = null, meta = {}, flags = [], receipts = [] } = reply;
  const extracted_data =
    receipts.length > 0 ? receipts.map(({ change, target_id }) => ({ ...change, id: target_id })) : null;
  return {
    response: content,
    interactive,
    meta,
    extracted_data,
    flags,
    evidence: reply.evidence ?? [],
    message: ChatMessage.parse(reply),
  };
}

/** Keeps track of the turn that each person has running. */
export function createCoach(models: ModelSource) {
  const running = new Map<string, Running>();

  /**
   * Screens and stores the message, or throws. Then `result` brings the finished reply and `proposal` any later message.
   * A new message is never made to wait: it stops the reply before it, since it may be an emergency.
   */
  async function startTurn(store: UserStore, input: TurnInput) {
    const previous = running.get(store.userId);
    const current: Running = { turnId: input.turnId, controller: new AbortController() };
    running.set(store.userId, current);
    previous?.controller.abort();
    if (previous?.turnId === input.turnId) await previous.finished;
    const release = () => running.get(store.userId) === current && running.delete(store.userId);

    const turn = new Turn(store, models, input, current.controller.signal);
    const { question, reply } = await turn.begin().catch((error: unknown) => {
      release();
      throw error;
    });

    return function run(onEvent?: (event: ChatStreamEvent) => void) {
      const finished = turn.finish(question, reply, (growing) =>
        onEvent?.({ type: 'reply', message: ChatMessage.parse(growing), meta: growing.meta }),
      );
      current.finished = finished.catch(() => undefined);
      const proposal = finished
        .then((whole) => (reply.stage === 'finished' ? undefined : turn.propose(question, whole)))
        .catch((error: unknown) => {
          if (!current.controller.signal.aborted) logError('Proposing', error);
          return undefined;
        })
        .finally(release);
      return { result: finished.then(toResponse), proposal };
    };
  }

  /** Has the model load and read the context while the person is still typing. A failure is left for the turn to report. */
  async function readAhead(store: UserStore, timeZone: string) {
    const { userId } = store;
    const model = await models.forUser(store);
    await running.get(userId)?.finished;
    if (!model?.readAhead) return;
    const messages = await store.transaction((db) => briefAhead({ db, userId, now: new Date(), timeZone }));
    await model
      .readAhead({ messages, maxTokens: REPLY_TOKENS, signal: new AbortController().signal })
      .catch((error: unknown) => logError('Reading ahead', error));
  }

  function stopTurn(userId: string, turnId: string) {
    const turn = running.get(userId);
    if (turn?.turnId === turnId) turn.controller.abort();
  }

  /** A stored message as clients see it. A reply that was cut off by a crash says so. */
  function present(userId: string, message: StoredMessage): ChatMessage {
    const isCutOff =
      message.stage && message.stage !== 'finished' && running.get(userId)?.turnId !== message.turn_id;
    return ChatMessage.parse(isCutOff ? { ...message, notice: INTERRUPTED } : message);
  }

  return { startTurn, readAhead, stopTurn, present };
}
