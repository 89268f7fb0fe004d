const API = '/apis.garmin.com/wellness-api/rest';
const TYPES = ['dailies', 'sleeps', 'hrv', 'pulseOx', 'bodyComps', 'bloodPressures', 'activities'];
const NEW_YORK = -18_000;

export const PUSH_SECRET = 'a-fictional-secret-for-garmins-pushes';
/** Only ever compared: no test connects to it. */
export const PUBLIC_URL = 'https://hale.example.test';

/** One summary of each type for a day in New York, where midnight is 05:00 UTC. */
export function summariesOn(date, userId) {
  const midnight = Date.parse(date) / 1000 - NEW_YORK;
  const started = (hours) => ({
    userId,
    startTimeInSeconds: midnight + hours * 3600,
    startTimeOffsetInSeconds: NEW_YORK,
  });
  const dated = (hours) => ({ ...started(hours), calendarDate: date });
  // Late enough to be the next day in UTC.
  const measured = {
    userId,
    measurementTimeInSeconds: midnight + 22 * 3600,
    measurementTimeOffsetInSeconds: NEW_YORK,
  };
  return {
    dailies: [
      {
        ...dated(0),
        durationInSeconds: 86_400,
        steps: 8421,
        distanceInMeters: 6650,
        activeKilocalories: 520,
        restingHeartRateInBeatsPerMinute: 55,
        averageStressLevel: -1,
      },
    ],
    sleeps: [{ ...dated(-1), durationInSeconds: 25_800, awakeDurationInSeconds: 3000 }],
    hrv: [{ ...dated(-1), lastNightAvg: 47, hrvValues: { 300: 44 } }],
    pulseox: [{ ...dated(0), timeOffsetSpo2Values: { 60: 96, 120: 98, 180: -1 } }],
    bodyComps: [{ ...measured, weightInGrams: 74_300, bodyFatInPercent: 21.4 }],
    bloodPressures: [{ ...measured, systolic: 121, diastolic: 78, pulse: 62 }],
    activities: [
      { ...started(17), activityType: 'RUNNING', durationInSeconds: 1800, distanceInMeters: 5000 },
    ],
  };
}

const data = () => ({
  userId: crypto.randomUUID(),
  permissions: ['HEALTH_EXPORT', 'ACTIVITY_EXPORT', 'HISTORICAL_DATA_EXPORT'],
  /** The types whose history was asked for. */
  backfills: [],
  /** What each ping's token fetches. */
  pulls: new Map(),
});

function routes(app, { data, revoke }) {
  app.get(`${API}/user/id`, (c) => c.json({ userId: data.userId }));
  app.get(`${API}/user/permissions`, (c) => c.json(data.permissions));
  app.delete(`${API}/user/registration`, (c) => (revoke(), c.body(null, 204)));
  for (const type of TYPES) {
    app.get(`${API}/backfill/${type}`, (c) => {
      const seconds = c.req.query('summaryEndTimeInSeconds') - c.req.query('summaryStartTimeInSeconds');
      if (!(seconds > 0 && seconds <= 30 * 86_400)) return c.json({ errorMessage: 'Wrong range' }, 400);
      if (!data.permissions.includes('HISTORICAL_DATA_EXPORT')) return c.json({ errorMessage: 'No' }, 403);
      if (data.backfills.includes(type)) return c.json({ errorMessage: 'Duplicate' }, 409);
      data.backfills.push(type);
      return c.body(null, 202);
    });
    app.get(`${API}/${type}`, (c) => {
      const rows = data.pulls.get(c.req.query('token'));
      return rows ? c.json(rows) : c.json({ errorMessage: 'InvalidPullTokenException' }, 400);
    });
  }
}

export const garmin = {
  oauth: {
    authorize: '/connect.garmin.com/oauth2Confirm',
    token: '/diauth.garmin.com/di-oauth2-service/oauth/token',
    api: API,
    accepts: ({ redirect_uri, code_challenge, code_challenge_method }) =>
      redirect_uri === `${PUBLIC_URL}/garmin/callback` && code_challenge && code_challenge_method === 'S256',
    rotates: true,
  },
  data,
  routes,
};
