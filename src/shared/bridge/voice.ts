import { call, Nothing } from './call.ts';

export const voice = {
  /** Opens the system's page for the microphone. */
  openMicrophoneSettings: call(Nothing, Nothing),
};
