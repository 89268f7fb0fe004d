import { eachDay, pageOf } from './days.js';

const API = '/exist.io/api/2';

const values = (count, valueOn) => eachDay(count, (date, n) => ({ date, value: valueOn(n) }));

const data = () => ({
  steps: values(230, (n) => (n === 1 ? null : 6000 + n)),
  sleep: values(1, () => 445),
  mood: values(2, (n) => 7 - n),
  body_fat: values(1, () => 0.25),
  active_energy: values(1, () => 2092),
  steps_distance: values(1, () => 4.5),
});

function routes(app, service) {
  app.get(`${API}/accounts/profile/`, (c) => c.json({ username: 'robin', timezone: 'America/New_York' }));
  app.get(`${API}/attributes/values/`, (c) => {
    const { attribute, limit, page } = c.req.query();
    const all = service.data[attribute];
    if (!all) return c.json({ detail: 'Not found.' }, 404);
    const size = Math.min(Number(limit), 100);
    const [results, more] = pageOf(all, (page - 1) * size, size);
    const next = new URL(c.req.url);
    next.searchParams.set('page', Number(page) + 1);
    return c.json({ count: all.length, next: more ? next : null, previous: null, results });
  });
}

export const exist = {
  oauth: {
    authorize: '/exist.io/oauth2/authorize',
    token: '/exist.io/oauth2/access_token',
    api: API,
    accepts: (asked) => asked.redirect_uri === 'http://localhost:18642/' && !asked.scope.includes('_write'),
    rotates: true,
  },
  data,
  routes,
};
