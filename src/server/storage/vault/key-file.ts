import { createHash, createHmac, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { replaceFileDurably } from '../durable-files.ts';
import { damagedKeyFile, newerRelease } from './faults.ts';
import { Kdf, newKdf, stretchPassword, unwrapKey, wrapKey } from './key-wrap.ts';

const FORMAT = 1;

const PasswordWrap = z.object({ kdf: Kdf, key: z.base64url() });

/** The vault's key, only ever wrapped. This file alone decides which password and sessions are valid. */
const KeyFile = z.object({
  format: z.literal(FORMAT),
  account: z.uuid(),
  email: z.object({ salt: z.base64url(), hash: z.base64url() }),
  password: PasswordWrap,
  recovery: PasswordWrap.nullable(),
  sessions: z.record(z.uuid(), z.base64url()),
});
export type KeyFile = z.infer<typeof KeyFile>;

/** Every stored wrap is bound to this text, so its 1 stays when `FORMAT` rises. */
const slot = (account: string, purpose: string) => `hale/1/${account}/${purpose}`;
const hashEmail = (email: string, salt: string) =>
  createHmac('sha256', salt).update(email).digest('base64url');
const checksum = (content: object) =>
  createHash('sha256').update(JSON.stringify(content)).digest('base64url');

export async function newKeyFile(
  account: string,
  email: string,
  password: string,
  vaultKey: Buffer,
): Promise<KeyFile> {
  const salt = randomBytes(16).toString('base64url');
  const kdf = newKdf();
  return {
    format: FORMAT,
    account,
    email: { salt, hash: hashEmail(email, salt) },
    password: {
      kdf,
      key: wrapKey(vaultKey, await stretchPassword(password, kdf), slot(account, 'password')),
    },
    recovery: null,
    sessions: {},
  };
}

export const belongsTo = (file: KeyFile, email: string) =>
  file.email.hash === hashEmail(email, file.email.salt);

export async function keyFromPassword({ account, password: wrap }: KeyFile, password: string) {
  return unwrapKey(wrap.key, await stretchPassword(password, wrap.kdf), slot(account, 'password'));
}

export function keyFromSession({ account, sessions }: KeyFile, sessionId: string, secret: Buffer) {
  const wrapped = sessions[sessionId];
  return wrapped === undefined
    ? undefined
    : unwrapKey(wrapped, secret, slot(account, `session/${sessionId}`));
}

export const wrapForSession = (account: string, sessionId: string, secret: Buffer, vaultKey: Buffer) =>
  wrapKey(vaultKey, secret, slot(account, `session/${sessionId}`));

/** The checksum tells a damaged file from a wrong password. */
export function writeKeyFile(path: string, file: KeyFile) {
  replaceFileDurably(path, `${JSON.stringify({ ...file, checksum: checksum(file) }, null, 2)}\n`);
}

export function readKeyFile(path: string): KeyFile {
  let stored;
  try {
    stored = z.record(z.string(), z.unknown()).parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    throw damagedKeyFile(error);
  }
  const { checksum: expected, ...content } = stored;
  if (typeof content.format === 'number' && content.format > FORMAT) throw newerRelease();
  const file = KeyFile.safeParse(content);
  if (!file.success || checksum(content) !== expected) throw damagedKeyFile(file.error);
  return file.data;
}
