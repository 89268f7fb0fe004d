import { Hono } from 'hono';

const pick = (object, ...fields) => Object.fromEntries(fields.map((field) => [field, object[field]]));

/** The specification's product API. An answer has the fields that it lists and no others. */
export function specifiedRoutes(server) {
  const passOn = (c) => server.forward(c);
  const reshaped = (reshape, changesOf) => async (c) => {
    const answer = await server.forward(c, await changesOf?.(c));
    return answer.ok ? c.json(reshape(await answer.json().catch(() => undefined))) : answer;
  };
  const unshown = reshaped(() => ({ ok: true }));

  const history = reshaped(
    (entries) =>
      entries.map(({ role, content, created_at }) => ({
        role,
        content,
        created_at: created_at.replace('Z', ''),
      })),
    () => ({ search: '?limit=20' }),
  );
  const health = reshaped((items) =>
    items.map(({ id, category, title, data }) => ({
      id,
      category: category.replace(/^(condition|medication|supplement)s$/, '$1'),
      title,
      data: { ...data, title: undefined },
    })),
  );
  const chat = reshaped(
    (answer) => pick(answer, 'response', 'interactive', 'meta', 'extracted_data'),
    async ({ req }) => ({
      body: pick(await req.json(), 'user_id', 'subject_id', 'message', 'persona_prompt'),
      accept: 'application/json',
    }),
  );
  const service = '/api/v1/:service{(?:fitbit|exist|whoop|garmin)}';
  const plans = '/api/v1/plans/v2/objects';

  return new Hono()
    .on('POST', ['/ma/refresh', '/api/v1/ma/refresh'], passOn)
    .get(
      '/api/v1/users/:id/profile',
      reshaped((profile) => pick(profile, 'onboarding_completed')),
    )
    .post('/api/v1/users/:id/complete-onboarding', unshown)
    .delete('/api/v1/users/:id', passOn)
    .get('/api/v1/users/:id/conversations', history)
    .get('/api/v1/users/:id/subjects/:subject/health', health)
    .post('/api/v1/chat', chat)
    .on('POST', ['/api/v1/health', '/api/v1/health/:kind{(?:conditions|medications|supplements)}'], unshown)
    .on(['PATCH', 'DELETE'], '/api/v1/health/:id', unshown)
    .on('GET', [plans, `${plans}/:id`], passOn)
    .on('PUT', [`${plans}/:id`, `${plans}/:id/metrics`], unshown)
    .on('POST', [`${plans}/:id/complete`, `${plans}/:id/cancel`], unshown)
    .get(`${service}/initiate-oauth`, (c) =>
      c.json({ redirect_url: `https://consent.example.test/${c.req.param('service')}` }),
    )
    .post(`${service}/disconnect`, unshown);
}
