import { createHash, randomUUID } from 'node:crypto';

export const CLIENT = { client_id: 'robins-app', client_secret: 'robins-client-secret' };

const challengeOf = (verifier = '') => createHash('sha256').update(verifier).digest('base64url');

/** A service's consent page and token endpoint. A refresh ends the old access token, and with `rotates` both. */
export function authority(app, { authorize, token, api, accepts, rotates, refreshScope }) {
  const codes = new Map();
  const state = {
    secret: CLIENT.client_secret,
    declines: false,
    lifetime: 3600,
    accessTokens: new Set(),
    refreshTokens: new Set(),
  };
  state.revoke = () => [state.accessTokens, state.refreshTokens].forEach((tokens) => tokens.clear());

  function issue(withRefreshToken) {
    const tokens = {
      access_token: `access-${randomUUID()}`,
      token_type: 'Bearer',
      expires_in: state.lifetime,
    };
    state.accessTokens.clear();
    state.accessTokens.add(tokens.access_token);
    if (!withRefreshToken) return tokens;
    const refresh_token = `refresh-${randomUUID()}`;
    state.refreshTokens.clear();
    state.refreshTokens.add(refresh_token);
    return { ...tokens, refresh_token };
  }

  app.get(authorize, (c) => {
    const asked = c.req.query();
    if (asked.response_type !== 'code' || asked.client_id !== CLIENT.client_id || !accepts(asked)) {
      return c.text('The consent request is wrong.', 400);
    }
    const code = `4/${randomUUID()}`;
    codes.set(code, asked);
    const answer = state.declines ? { error: 'access_denied' } : { code, scope: asked.scope };
    return c.redirect(`${asked.redirect_uri}?${new URLSearchParams({ ...answer, state: asked.state })}`);
  });

  app.post(token, async (c) => {
    const form = Object.fromEntries(new URLSearchParams(await c.req.text()));
    if (form.client_id !== CLIENT.client_id || form.client_secret !== state.secret) {
      return c.json({ error: 'invalid_client' }, 401);
    }
    const asked = codes.get(form.code);
    codes.delete(form.code);
    const isRefresh = form.grant_type === 'refresh_token';
    const isValid = isRefresh
      ? state.refreshTokens.has(form.refresh_token) && form.scope === refreshScope
      : asked?.redirect_uri === form.redirect_uri &&
        (!asked.code_challenge || asked.code_challenge === challengeOf(form.code_verifier));
    return isValid ? c.json(issue(!isRefresh || rotates)) : c.json({ error: 'invalid_grant' }, 400);
  });

  app.use(`${api}/*`, async (c, next) =>
    state.accessTokens.has(c.req.header('Authorization')?.replace('Bearer ', ''))
      ? next()
      : c.text('Authorization was not valid', 401),
  );
  return state;
}
