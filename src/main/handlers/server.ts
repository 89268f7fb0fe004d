import { shell } from 'electron';
import { z } from 'zod';
import type { Handlers } from '#shared/bridge/contract.ts';
import { HaleError } from '#shared/errors.ts';
import { SocialProvider } from '#shared/server.ts';
import type { Services } from '../services.ts';
import { answerOf } from '../session/auth-errors.ts';
import { AUTH_CALLBACK, parseAuthLink } from '../session/auth-link.ts';
import { finishSignIn } from '../session/finish-sign-in.ts';

const AuthSettings = z.object({ external: z.record(z.string(), z.unknown()) });

export function serverHandlers({ backends, session }: Services): Handlers['server'] {
  function assertSignedOut() {
    if (session.state.status !== 'signed-out') throw new HaleError('conflict', 'Please sign out first.');
  }

  function hostedAuth() {
    assertSignedOut();
    if (!session.isHosted) throw new HaleError('unsupported', 'This way of signing in needs a server.');
    return session.auth;
  }

  return {
    choice: () => Promise.resolve(backends.choice),

    async choose(server) {
      assertSignedOut();
      await backends.choose(server);
      await session.moveTo(backends.open());
    },

    async sendEmail({ email, purpose }) {
      const auth = hostedAuth();
      if (purpose === 'recovery')
        await answerOf(auth.resetPasswordForEmail(email, { redirectTo: AUTH_CALLBACK }));
      else
        await answerOf(auth.resend({ type: 'signup', email, options: { emailRedirectTo: AUTH_CALLBACK } }));
    },

    async verifyEmailCode({ email, purpose, code }) {
      const answer = await answerOf(hostedAuth().verifyOtp({ email, token: code, type: purpose }));
      session.admit(answer.session, { owesNewPassword: purpose === 'recovery' });
    },

    async setNewPassword({ password }) {
      const stored = await session.ready();
      if (!stored || session.state.status !== 'new-password')
        throw new HaleError('conflict', 'Please start again from "Forgot password?".');
      await answerOf(session.auth.updateUser({ password }));
      session.admit(stored);
    },

    async socialProviders() {
      const { external } = AuthSettings.parse(await session.client.request('GET', '/settings'));
      return SocialProvider.options.filter((provider) => external[provider] === true);
    },

    async signInWith({ provider }) {
      // Microsoft gives the address only when asked for it.
      const options = { redirectTo: AUTH_CALLBACK, ...(provider === 'azure' && { scopes: 'email' }) };
      const { url } = await answerOf(hostedAuth().signInWithOAuth({ provider, options }));
      // It is made from the server's own address, which was checked when it was chosen.
      await shell.openExternal(url);
    },

    async finishSignIn({ address }) {
      const link = parseAuthLink(address.trim());
      if (!link || !(await finishSignIn(session, link))) {
        throw new HaleError(
          'invalid_input',
          `Paste the whole address from this sign-in. It starts with “${AUTH_CALLBACK}”.`,
        );
      }
    },
  };
}
