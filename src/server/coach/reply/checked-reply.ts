import type { ChatModel, ModelMessage } from '#server/models/chat-model.ts';
import { sentencesOf } from './sentences.ts';

export const REPLY_TOKENS = 220;
/** A model writes differently each time, and the prompt is already read, so another try is cheap. */
const MAX_TRIES = 3;

/** Returns why a sentence may not be shown, or nothing. */
export type SentenceCheck = (sentence: string) => string | undefined;

/** A model that has run out of things to say repeats itself, or the app's notes. */
const isNoise = (sentence: string, said: string) =>
  /^\W*(\[|the app answered|their record)/i.test(sentence) ||
  (sentence.length > 20 && said.includes(sentence.trim()));

/** A cut reply must not end on "Try these:" or a bare list number. */
const LEADS_IN = /(:[*_]*|^\s*(#.*|\*\*[^*]+\*\*|[-*]|\d+\.))\s*$/;

/** Yields a model's reply a sentence at a time, each one checked. The first that fails ends the reply. */
export async function* checkedReply(
  model: ChatModel,
  messages: ModelMessage[],
  check: SentenceCheck,
  signal: AbortSignal,
) {
  let said = '';
  for (let tries = 0; tries < MAX_TRIES && !said && !signal.aborted; tries++) {
    let held = '';
    for await (const sentence of sentencesOf(model.reply({ messages, maxTokens: REPLY_TOKENS, signal }))) {
      if (isNoise(sentence, said + held) || check(sentence)) break;
      held += sentence;
      if (LEADS_IN.test(sentence)) continue;
      yield held;
      said += held;
      held = '';
    }
  }
}
