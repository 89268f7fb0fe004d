import { addDays } from '#shared/dates.ts';
import { eachDay, pageOf } from './days.js';

const API = '/api.prod.whoop.com/developer/v2';
const DAYS = 40;

/** In Tokyo: asleep at 23:00 and awake at 07:00, both on the day before in UTC. */
const night = (date) => ({
  start: `${addDays(date, -1)}T14:00:00.000Z`,
  end: `${addDays(date, -1)}T22:00:00.000Z`,
  timezone_offset: '+09:00',
});
const scored = (score) => ({ score_state: 'SCORED', score });
const stages = (light, slowWave, rem) => ({
  total_in_bed_time_milli: 28_800_000,
  total_awake_time_milli: 3_000_000,
  total_light_sleep_time_milli: light,
  total_slow_wave_sleep_time_milli: slowWave,
  total_rem_sleep_time_milli: rem,
});

const data = () => ({
  'activity/sleep': [
    ...eachDay(1, (date) => ({
      cycle_id: 9000,
      start: `${date}T05:00:00.000Z`,
      end: `${date}T05:40:00.000Z`,
      timezone_offset: '+09:00',
      nap: true,
      ...scored({ stage_summary: stages(1_800_000, 0, 0), sleep_performance_percentage: 5 }),
    })),
    ...eachDay(DAYS, (date, n) => ({
      cycle_id: 9000 - n,
      ...night(date),
      nap: false,
      ...scored({
        stage_summary: stages(15_000_000, 4_800_000, 6_000_000),
        respiratory_rate: 15.2,
        sleep_performance_percentage: 91,
      }),
    })),
  ],
  recovery: eachDay(DAYS, (date, n) => ({
    cycle_id: 9000 - n,
    created_at: night(date).end,
    ...(n === 1
      ? { score_state: 'PENDING_SCORE' }
      : scored({ recovery_score: 67, resting_heart_rate: 55, hrv_rmssd_milli: 48.3, spo2_percentage: null })),
  })),
  cycle: eachDay(DAYS, (date, n) => ({
    id: 9000 - n,
    ...night(date),
    end: n === 0 ? null : night(addDays(date, 1)).start,
    step_count: n === 0 ? 7310 : null,
    ...scored({ strain: 11.8, kilojoule: 9414 }),
  })),
  'activity/workout': eachDay(1, (date) => ({
    start: `${date}T09:00:00.000Z`,
    end: `${date}T09:30:00.000Z`,
    timezone_offset: '+09:00',
    sport_name: 'running',
    ...scored({ average_heart_rate: 148, kilojoule: 1255.2, distance_meter: 5000 }),
  })),
});

function routes(app, service) {
  app.delete(`${API}/user/access`, (c) => {
    service.revoke();
    return c.body(null, 204);
  });
  for (const name of Object.keys(service.data)) {
    app.get(`${API}/${name}`, (c) => {
      const { limit = 10, start = '', nextToken } = c.req.query();
      if (limit > 25) return c.body(null, 400);
      const wanted = service.data[name].filter((record) => (record.start ?? record.created_at) >= start);
      const [records, next_token = null] = pageOf(wanted, nextToken, Number(limit));
      return c.json({ records, next_token }, 200, { 'X-RateLimit-Reset': '17' });
    });
  }
}

export const whoop = {
  oauth: {
    authorize: '/api.prod.whoop.com/oauth/oauth2/auth',
    token: '/api.prod.whoop.com/oauth/oauth2/token',
    api: API,
    accepts: ({ redirect_uri, state, scope }) =>
      redirect_uri === 'hale://oauth/whoop' && state.length === 8 && scope.includes('offline'),
    rotates: true,
    refreshScope: 'offline',
  },
  data,
  routes,
};
