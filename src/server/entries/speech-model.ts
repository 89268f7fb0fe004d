// The speech model's process. It cannot share the chat model's: the two libraries' native symbols clash.
import { serveModel } from '#server/models/serve-model.ts';
import { loadWhisper } from '#server/speech/whisper.ts';

serveModel(loadWhisper, 'The speech model could not transcribe that. Please try again.');
