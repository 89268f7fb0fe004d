import { z } from 'zod';
import { Email, EmailPurpose, Password } from '../auth.ts';
import { OneTimeCode } from '../security.ts';
import { Server, ServerChoice, SocialProvider } from '../server.ts';
import { Nothing, call } from './call.ts';

const Mail = z.object({ email: Email, purpose: EmailPurpose });

/** Choosing a hosted backend, and the ways of signing in that only it has. */
export const server = {
  choice: call(Nothing, ServerChoice),
  /** Null means this computer. A server is tried before it is kept. */
  choose: call(Server.nullable(), Nothing),

  /** The email has a link that returns through `hale://`, and a code for `verifyEmailCode`. */
  sendEmail: call(Mail, Nothing),
  verifyEmailCode: call(Mail.extend({ code: OneTimeCode }), Nothing),
  /** Ends the state `new-password`. */
  setNewPassword: call(z.object({ password: Password }), Nothing),

  socialProviders: call(Nothing, z.array(SocialProvider)),
  /** Opens the provider in the browser. */
  signInWith: call(z.object({ provider: SocialProvider }), Nothing),
  /** For a browser that could not return to Hale: the address at which it stopped. */
  finishSignIn: call(z.object({ address: z.string().max(8000) }), Nothing),
};
