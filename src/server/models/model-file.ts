import { open, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { HaleError } from '#shared/errors.ts';

const MAGIC = 'GGUF';

async function inspect(path: string) {
  const stats = await stat(path);
  if (!stats.isFile()) return { bytes: 0, magic: '' };
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(MAGIC.length)).finally(() => file.close());
  return { bytes: stats.size, magic: buffer.toString('latin1') };
}

/** Returns a model file's size, or throws if it is missing or plainly no model. Only loading proves it whole. */
export async function checkModelFile(path: string) {
  const name = basename(path);
  const { bytes, magic } = await inspect(path).catch((cause: unknown) => {
    const fault = (cause as NodeJS.ErrnoException).code === 'ENOENT' ? 'is missing' : 'cannot be read';
    throw new HaleError(
      'refused',
      `The model file ${name} ${fault}. Set up a model or choose another file.`,
      { cause },
    );
  });
  if (magic !== MAGIC) {
    throw new HaleError(
      'refused',
      `${name} is not a GGUF model file. Set up a model or choose another file.`,
    );
  }
  return bytes;
}
