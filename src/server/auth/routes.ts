import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { explainError } from '#server/http/errors.ts';
import { bearerToken, limitBody, readBody, requirePublicKey } from '#server/http/request.ts';
import { MIN_PASSWORD_LENGTH } from '#shared/auth.ts';
import { HTTP_STATUS } from '#shared/errors.ts';
import { parseInput } from '#shared/validation.ts';
import type { Accounts } from './accounts.ts';
import { AuthError } from './auth-error.ts';
import { createGuessLimiter } from './guess-limiter.ts';
import { readUser } from './records.ts';
import type { TokenSigner } from './token-signer.ts';

const API_VERSION_HEADER = 'X-Supabase-Api-Version';
/** Metadata is copied into every token, which has to fit in a header. */
const MAX_METADATA_LENGTH = 4000;

const SignIn = z.object({
  email: z.string().trim().toLowerCase().normalize().max(320),
  password: z.string().max(1000),
});
const SignUp = SignIn.extend({
  data: z
    .record(z.string(), z.unknown())
    .refine((data) => JSON.stringify(data).length <= MAX_METADATA_LENGTH, 'Too much user metadata')
    .nullish(),
});
const Scope = z.enum(['global', 'local', 'others']).default('global');

function toAuthError(error: Error): AuthError {
  if (error instanceof AuthError) return error;
  const { code, message } = explainError(error);
  return new AuthError(HTTP_STATUS[code], code === 'invalid_input' ? 'validation_failed' : code, message);
}

function answerError(error: Error, c: Context) {
  const { status, code, message, extra } = toAuthError(error);
  c.header('x-sb-error-code', code);
  if (!c.req.header(API_VERSION_HEADER))
    return c.json({ code: status, error_code: code, msg: message, ...extra }, status);
  // supabase-js reads `code` only when this header is echoed.
  c.header(API_VERSION_HEADER, '2024-01-01');
  return c.json({ code, message, ...extra }, status);
}

/** The part of Supabase Auth that Hale uses. */
export function authRoutes(accounts: Accounts, signer: TokenSigner) {
  const limitGuesses = createGuessLimiter();

  async function identify(c: Context) {
    const token = bearerToken(c);
    if (!token) throw new AuthError(401, 'no_authorization', 'This endpoint requires a valid Bearer token');
    const identity = await signer.verify(token).catch((error: unknown) => {
      throw new AuthError(403, 'bad_jwt', explainError(error).message);
    });
    const standing = accounts.standing(identity);
    if (standing === 'deleted') throw new AuthError(403, 'user_not_found', 'This account no longer exists');
    if (standing === 'signed-out') throw new AuthError(403, 'session_not_found', 'This session has ended');
    return identity;
  }

  async function grant(c: Context) {
    switch (c.req.query('grant_type')) {
      case 'password': {
        const { email, password } = await readBody(c, SignIn);
        return limitGuesses(email, () => accounts.signIn(email, password));
      }
      case 'refresh_token':
        return accounts.refresh((await readBody(c, z.object({ refresh_token: z.string() }))).refresh_token);
      default:
        throw new AuthError(400, 'validation_failed', 'grant_type must be password or refresh_token');
    }
  }

  return new Hono()
    .onError(answerError)
    .get('/.well-known/jwks.json', (c) => c.json(signer.jwks))
    .use(requirePublicKey, limitBody)
    .post('/signup', async (c) => {
      const { email, password, data } = await readBody(c, SignUp);
      if (!z.regexes.unicodeEmail.test(email))
        throw new AuthError(400, 'validation_failed', 'Please enter a valid email address.');
      if (password.length < MIN_PASSWORD_LENGTH) {
        throw new AuthError(
          422,
          'weak_password',
          `Password should be at least ${MIN_PASSWORD_LENGTH} characters.`,
          {
            weak_password: { reasons: ['length'] },
          },
        );
      }
      return c.json(await signer.sessionFor(await accounts.signUp(email, password, data ?? {})));
    })
    .post('/token', async (c) => c.json(await signer.sessionFor(await grant(c))))
    .get('/user', async (c) => c.json(await accounts.forUser(await identify(c)).transaction(readUser)))
    .post('/logout', async (c) => {
      await accounts.signOut(await identify(c), parseInput(Scope, c.req.query('scope')));
      return c.body(null, 204);
    })
    .all('*', () => {
      throw new AuthError(
        404,
        'not_supported',
        'Hale on this computer supports signing up, in and out with a password. It sends no email or SMS.',
      );
    });
}
