import { Hono } from 'hono';
import { createHash, randomInt, randomUUID } from 'node:crypto';
import { TOTP } from 'otpauth';
import { PASSWORD } from '../people.js';

/** Whoever the social login says is signing in. */
export const SOCIAL_EMAIL = 'sam.social@example.test';

const refusal = (c, status, error_code, msg) => c.json({ code: status, error_code, msg }, status);

/** The parts of Supabase Auth that need a mail server, an SMS provider or another company's login page. */
export function authRoutes(server) {
  const passwords = new Map();
  const unconfirmed = new Set();
  /** By auth code: whose it is, and the PKCE challenge that it was asked for with. */
  const flows = new Map();
  /** By factor id. Behind each phone is a real TOTP factor, whose codes are texted. */
  const phones = new Map();

  function callback(email, redirectTo, challenge) {
    const code = randomUUID();
    flows.set(code, { email, challenge });
    const link = new URL(redirectTo);
    link.searchParams.set('code', code);
    return link.href;
  }

  async function mail(c) {
    const { email, code_challenge } = await c.req.json();
    const link = callback(email, c.req.query('redirect_to'), code_challenge);
    server.mails.push({ to: email, link, code: String(randomInt(100_000, 1_000_000)) });
    return c.json({});
  }

  const withPhones = (_key, value) =>
    value?.factor_type && phones.has(value.id)
      ? { ...value, factor_type: 'phone', phone: phones.get(value.id).phone }
      : value;

  async function passOn(c, changes) {
    const answer = await server.forward(c, changes);
    if (answer.status !== 200) return answer;
    return c.json(JSON.parse(await answer.text(), withPhones));
  }

  async function sessionOf(c, email) {
    unconfirmed.delete(email);
    const body = { email, password: passwords.get(email) ?? PASSWORD };
    const answer = await server.backend.request('POST', '/auth/v1/token?grant_type=password', { body });
    return c.json(JSON.parse(JSON.stringify(answer.body), withPhones));
  }

  return new Hono()
    .get('/settings', (c) =>
      c.req.header('apikey') === 'hale-local'
        ? c.json({ external: { email: true, google: true, github: false } })
        : c.json({ message: 'Invalid API key' }, 401),
    )
    .post('/signup', async (c) => {
      const answer = await server.forward(c);
      if (!answer.ok) return answer;
      const { email, password } = await c.req.json();
      passwords.set(email, password);
      unconfirmed.add(email);
      await mail(c);
      return c.json((await answer.json()).user);
    })
    .on('POST', ['/recover', '/resend'], mail)
    .post('/verify', async (c) => {
      const { email, token } = await c.req.json();
      const isRight = server.mails.findLast(({ to }) => to === email)?.code === token;
      return isRight
        ? sessionOf(c, email)
        : refusal(c, 403, 'otp_expired', 'Token has expired or is invalid');
    })
    .get('/authorize', (c) =>
      c.redirect(callback(SOCIAL_EMAIL, c.req.query('redirect_to'), c.req.query('code_challenge'))),
    )
    .post('/token', async (c) => {
      const { email, auth_code, code_verifier } = await c.req.json();
      if (unconfirmed.has(email)) return refusal(c, 400, 'email_not_confirmed', 'Email not confirmed');
      if (c.req.query('grant_type') !== 'pkce') return passOn(c);
      const flow = flows.get(auth_code);
      if (!flows.delete(auth_code)) return refusal(c, 404, 'flow_state_not_found', 'invalid flow state');
      const isOwn = createHash('sha256').update(code_verifier).digest('base64url') === flow.challenge;
      return isOwn
        ? sessionOf(c, flow.email)
        : refusal(c, 400, 'bad_code_verifier', 'code challenge does not match');
    })
    .put('/user', async (c) => {
      // Like Supabase as it comes, this asks for no current password.
      const { password } = await c.req.json();
      const { email } = JSON.parse(Buffer.from(c.req.header('Authorization').split('.')[1], 'base64url'));
      const answer = await passOn(c, {
        body: { password, current_password: passwords.get(email) ?? PASSWORD },
      });
      if (answer.ok) passwords.set(email, password);
      return answer;
    })
    .post('/factors', async (c) => {
      const { factor_type, friendly_name, phone } = await c.req.json();
      if (factor_type !== 'phone') return passOn(c);
      const answer = await server.forward(c, { body: { factor_type: 'totp', friendly_name } });
      const { id, totp } = await answer.json();
      phones.set(id, { phone, totp: new TOTP({ secret: totp.secret }), sent: 0 });
      return c.json({ id, type: 'phone', friendly_name, phone });
    })
    .post('/factors/:id/challenge', (c) => {
      const factor = phones.get(c.req.param('id'));
      if (factor) {
        // A code works once, so each text takes the next step's.
        const timestamp = Date.now() + 30_000 * factor.sent++;
        server.texts.push({ to: factor.phone, code: factor.totp.generate({ timestamp }) });
      }
      return passOn(c);
    })
    .all('*', (c) => passOn(c));
}
