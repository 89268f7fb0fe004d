import { HaleError } from '#shared/errors.ts';
import type { Sink } from '../../format.ts';

/** An import that finds nothing has no summary, so the first note, with its line and its fix, becomes the error. */
export async function explainIfEmpty(sink: Sink, read: (sink: Sink) => Promise<void>): Promise<void> {
  const seen: { record?: true; note?: string } = {};
  await read({
    ...sink,
    emit(record) {
      seen.record = true;
      sink.emit(record);
    },
    note(text) {
      seen.note ??= text;
      sink.note(text);
    },
  });
  if (!seen.record && seen.note)
    throw new HaleError('invalid_input', `Nothing could be imported. ${seen.note}`);
}
