import { z } from 'zod';
import type { ModelMessage } from '#server/models/chat-model.ts';
import { objectsOf } from '#server/storage/objects.ts';
import { splitContextNote } from '#shared/chat.ts';
import type { Occasion } from '../changes.ts';
import { type StoredMessage, conversationOf, ownWords } from '../messages.ts';
import { type Facts, factLines } from './facts.ts';
import { appNote, systemPrompt } from './instructions.ts';

/** About 3,000 tokens, which leaves the reply room in the smallest context that Hale uses. */
const MAX_CHARACTERS = 11_000;
const RECENT_MESSAGES = 8;
const EARLIER_MESSAGE_LENGTH = 600;
const QUESTION_LENGTH = 3000;

/** What the model was last shown. */
const Transcript = z.object({
  voice: z.string(),
  facts: z.record(z.string(), z.array(z.string())),
  messages: z.array(z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.string() })),
  /** The time of the question that `messages` ends with. */
  upTo: z.string(),
});
type Transcript = z.infer<typeof Transcript>;

export interface Briefing {
  voice: string;
  facts: Facts;
  question: StoredMessage;
  /** Hale's notes for this turn alone. */
  notes: string[];
}

const shorten = (text: string, length: number) => (text.length > length ? `${text.slice(0, length)}…` : text);

/** Brackets mark Hale's notes, so the person's own become parentheses. */
const wordsOf = (message: StoredMessage) => ownWords(message).replaceAll('[', '(').replaceAll(']', ')');

function toModelMessage(message: StoredMessage): ModelMessage {
  const { role, model_text, fixed_text, content } = message;
  if (role === 'assistant' && model_text) return { role, content: model_text };
  // Shown as the model's own words, "I saved…" would teach it to say so.
  const text = role === 'user' ? wordsOf(message) : appNote(`The app answered: ${fixed_text ?? content}`);
  return { role, content: shorten(text, EARLIER_MESSAGE_LENGTH) };
}

function questionMessage({ question, notes }: Briefing, news: string[]): ModelMessage {
  const { context } = splitContextNote(question.content);
  const allNotes = [...news, ...(context ? [context] : []), ...notes].map(appNote);
  return { role: 'user', content: [shorten(wordsOf(question), QUESTION_LENGTH), ...allNotes].join('\n') };
}

/** What was added to the record, or nothing if something was taken out: a model should not go on seeing that. */
function additions(before: Facts, after: Facts): Facts | undefined {
  const wasRemoved = Object.entries(before).some(([label, items]) =>
    label === 'Latest readings'
      ? items.length > (after[label]?.length ?? 0)
      : items.some((item) => !after[label]?.includes(item)),
  );
  if (wasRemoved) return undefined;
  const added = Object.entries(after).map(
    ([label, items]) => [label, items.filter((item) => !before[label]?.includes(item))] as const,
  );
  return Object.fromEntries(added.filter(([, items]) => items.length > 0));
}

/**
 * The prompt for a turn. Reading it is most of the wait on a small computer, and a model rereads only what follows
 * the first difference. So the last prompt is extended where possible, and rebuilt when it is too long or out of date.
 */
export async function buildPrompt({ db, userId }: Occasion, briefing: Briefing): Promise<ModelMessage[]> {
  const { voice, facts, question } = briefing;
  const transcripts = objectsOf(db, userId, 'coach_transcript');
  const row = await transcripts.select().executeTakeFirst();
  const last = Transcript.safeParse(row?.object_data).data;
  const recent = (
    await conversationOf(db, userId).page({ limit: RECENT_MESSAGES, before: question.created_at })
  ).reverse();

  function extended(last: Transcript) {
    const news = last.voice === voice && additions(last.facts, facts);
    const seen = recent.findIndex(({ created_at }) => created_at === last.upTo);
    if (!news || seen === -1) return undefined;
    const lines = factLines(news).map((line) => `New in their record. ${line}`);
    const messages = [
      ...last.messages,
      ...recent.slice(seen + 1).map(toModelMessage),
      questionMessage(briefing, lines),
    ];
    return messages.reduce((length, { content }) => length + content.length, 0) > MAX_CHARACTERS
      ? undefined
      : messages;
  }

  function rebuilt(): ModelMessage[] {
    const firstQuestion = recent.findIndex(({ role }) => role === 'user');
    const earlier = firstQuestion === -1 ? [] : recent.slice(firstQuestion).map(toModelMessage);
    return [
      { role: 'system', content: systemPrompt(voice, facts) },
      ...earlier,
      questionMessage(briefing, []),
    ];
  }

  const messages = (last && extended(last)) ?? rebuilt();
  const data: Transcript = { voice, facts, messages, upTo: question.created_at };
  await (row ? transcripts.update(row, { data }) : transcripts.add(data));
  return messages;
}
