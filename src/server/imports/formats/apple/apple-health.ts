import type { Format } from '../../format.ts';
import { ExportReader } from './export-reader.ts';
import { Scanner } from './scanner.ts';

/** Only a file that was saved again in an editor is UTF-16. */
function encodingOf(head: Buffer) {
  const mark = head.toString('hex', 0, 2);
  return mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
}

export const appleHealth: Format = {
  // The file's name is translated, so only its content tells.
  async recognizes(entry) {
    const head = await entry.head();
    const text = new TextDecoder(encodingOf(head)).decode(head);
    return /^\s*</.test(text) && /<(!DOCTYPE\s+)?HealthData\b/.test(text);
  },

  async read(entries, sink) {
    for (const entry of entries) {
      const encoding = encodingOf(await entry.head());
      const decoder = encoding === 'utf-8' ? undefined : new TextDecoder(encoding);
      const reader = new ExportReader(sink);
      const scanner = new Scanner(reader);
      for await (const chunk of entry.chunks()) {
        scanner.write(decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk);
      }
      scanner.end();
      reader.finish();
    }
    sink.note(
      'Time that several devices recorded counts once, so totals may differ a little from the Health app’s.',
    );
  },
};
