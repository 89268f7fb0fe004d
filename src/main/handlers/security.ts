import { clipboard } from 'electron';
import { z } from 'zod';
import type { Handlers } from '#shared/bridge/contract.ts';
import { HaleError, toFailure } from '#shared/errors.ts';
import { RECOVERY_SHEET } from '#shared/security.ts';
import { changing } from '../bridge/broadcast.ts';
import { saveFile } from '../save-file.ts';
import type { Services } from '../services.ts';
import { answerOf } from '../session/auth-errors.ts';
import { Factors } from '../session/factors.ts';
import type { Session } from '../session/session.ts';
import { factorsOf } from '../session/stored-session.ts';

function recoveryKeyHandlers(session: Session) {
  /** Shown, but not yet confirmed. Main holds it, so that the page cannot copy or save text of its own. */
  let newKey: string | undefined;
  session.onLeave(() => (newKey = undefined));

  function shownKey() {
    if (!newKey) throw new HaleError('conflict', 'Please create a recovery key first.');
    return newKey;
  }
  const request = async (method: 'GET' | 'POST', path: string, body?: object) =>
    session.client.request(method, path, { body, token: (await session.caller()).accessToken });

  return {
    recoveryKey: async () =>
      z.object({ saved_at: z.string().nullable() }).parse(await request('GET', '/recovery-key')),

    async createRecoveryKey(proof: { password: string }) {
      newKey = z.object({ key: z.string() }).parse(await request('POST', '/recovery-key', proof)).key;
      return { key: newKey };
    },

    copyRecoveryKey: () => Promise.resolve(clipboard.writeText(shownKey())),

    async saveRecoveryKey() {
      const { title, lines } = RECOVERY_SHEET;
      const text = `${[title, shownKey(), ...lines].join('\n\n')}\n`;
      const kind = { title: 'Save your recovery key', name: title, extension: 'txt' };
      return Boolean(await saveFile(kind, () => [Buffer.from(text)]));
    },

    confirmRecoveryKey: changing(['security'], async () => {
      await request('POST', '/recovery-key/confirm', { key: shownKey() });
      newKey = undefined;
    }),
  };
}

/** Supabase checks `current_password` only if it is set up to. The session made here ends with the change. */
async function assertPassword({ client }: Session, password: string) {
  const body = { email: (await client.stored())?.user.email, password };
  await client.request('POST', '/token?grant_type=password', { body }).catch((error: unknown) => {
    if (toFailure(error).code !== 'invalid_input') throw error;
    throw new HaleError('invalid_input', 'That is not your current password.');
  });
}

export function securityHandlers({ session }: Services): Handlers['security'] {
  const factors = new Factors(session);

  return {
    async overview() {
      await session.caller();
      const { user } = await answerOf(session.auth.getUser());
      return {
        factors: factorsOf(user),
        hasPassword: user.app_metadata.providers?.includes('email') ?? true,
      };
    },

    async changePassword({ current, password }) {
      await session.caller();
      if (session.isHosted) await assertPassword(session, current);
      await answerOf(session.auth.updateUser({ password, current_password: current }));
    },

    enrollTotp: ({ name }) => factors.enrollTotp(name),
    enrollPhone: ({ name, phone }) => factors.enrollPhone(name, phone),
    sendCode: ({ id }) => factors.sendCode(id),
    verifyCode: changing(['security'], ({ id, code }) => factors.verify(id, code)),
    removeFactor: changing(['security'], ({ id }) => factors.remove(id)),
    ...recoveryKeyHandlers(session),
  };
}
