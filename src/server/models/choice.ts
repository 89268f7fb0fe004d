import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { HaleError } from '#shared/errors.ts';

/** A downloaded model is named relative to the models folder, so that the folder can move. */
const Choice = z.object({ chat: z.string().min(1) });
const choiceFile = (directory: string) => join(directory, 'choice.json');

/** The path of the chosen model. A damaged setting counts as none: it costs one press to set again. */
export function readChoice(directory: string) {
  try {
    return resolve(directory, Choice.parse(JSON.parse(readFileSync(choiceFile(directory), 'utf8'))).chat);
  } catch {
    return undefined;
  }
}

export function writeChoice(directory: string, chat: string) {
  const draft = `${choiceFile(directory)}.new`;
  try {
    mkdirSync(directory, { recursive: true });
    writeFileSync(draft, JSON.stringify({ chat }), { flush: true });
    renameSync(draft, choiceFile(directory));
  } catch (cause) {
    throw new HaleError('unavailable', `Hale could not save your choice of model in ${directory}.`, {
      cause,
    });
  }
}
