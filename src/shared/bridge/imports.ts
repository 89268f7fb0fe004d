import { z } from 'zod';
import { ImportAnswers, ImportStatus } from '../imports.ts';
import { ById, Nothing, call } from './call.ts';

/** No call takes a path: main asks with the system's own dialog. */
export const imports = {
  /** Newest first. */
  list: call(Nothing, z.array(ImportStatus)),
  pick: call(z.object({ kind: z.enum(['file', 'folder']) }), Nothing),
  answer: call(ById.extend({ answers: ImportAnswers }), Nothing),
  cancel: call(ById, Nothing),
  undo: call(ById, Nothing),
  watchedFolder: call(Nothing, z.object({ path: z.string(), isReachable: z.boolean() }).nullable()),
  watchFolder: call(Nothing, Nothing),
  stopWatching: call(Nothing, Nothing),
};

/** Only the preload makes this call, with the path of a file that was really dropped. It is not in the contract. */
export const importDropped = call(
  z.object({ path: z.string().min(1, 'Drop a file from this computer') }),
  Nothing,
);
