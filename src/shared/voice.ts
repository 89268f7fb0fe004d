import { z } from 'zod';
import { TurnRequest } from './chat.ts';

export const MAX_RECORDING_SECONDS = 120;

export const SpokenTurnRequest = TurnRequest.omit({ text: true }).extend({
  audio: z.instanceof(ArrayBuffer),
});
export type SpokenTurnRequest = z.infer<typeof SpokenTurnRequest>;
