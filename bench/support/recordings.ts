import { execFileSync } from 'node:child_process';
import {
  BufferSource,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  Input,
  OGG,
  Output,
  WebMOutputFormat,
} from 'mediabunny';

const RATE = 16_000;
const PIPED = { maxBuffer: 2 ** 26 };

/** A WAV file of a synthetic voice saying the text. */
export const speechWav = (text: string) =>
  execFileSync('espeak-ng', ['-v', 'en-us', '-s', '145', '--stdout', text], PIPED);

async function toWebm(input: Buffer, format: string[]) {
  const ogg = execFileSync('opusenc', ['--quiet', '--comp', '0', '--bitrate', '48', ...format, '-', '-'], {
    ...PIPED,
    input,
  });
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const track = await new Input({ source: new BufferSource(ogg), formats: [OGG] }).getPrimaryAudioTrack();
  const decoderConfig = await track?.getDecoderConfig();
  if (!track || !decoderConfig) throw new Error('opusenc wrote no audio.');
  const source = new EncodedAudioPacketSource('opus');
  output.addAudioTrack(source);
  await output.start();
  for await (const packet of new EncodedPacketSink(track).packets())
    await source.add(packet.clone({ timestamp: Math.max(0, packet.timestamp) }), { decoderConfig });
  await output.finalize();
  return new Uint8Array(output.target.buffer ?? new ArrayBuffer());
}

/** The text as a microphone would record it: Opus in webm. */
export const speechWebm = (text: string) => toWebm(speechWav(text), ['--ignorelength']);

/** A recording whose sample at each second is `wave(second)`, from -1 to 1. */
export function soundWebm(seconds: number, wave: (second: number) => number) {
  const samples = Int16Array.from({ length: seconds * RATE }, (_, index) => 32_767 * wave(index / RATE));
  return toWebm(Buffer.from(samples.buffer), ['--raw', '--raw-rate', String(RATE), '--raw-chan', '1']);
}
