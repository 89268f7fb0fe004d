import { WearableService } from '#shared/wearables.ts';

const SERVICE = `(${WearableService.options.join('|')})`;
const ID = '[^/]+';
const USER = `/api/v1/users/${ID}`;
const PLANS = '/api/v1/plans/v2/objects';

/** What every server has. Any other call is one of Hale's extras. */
const SPECIFIED = [
  'POST (/api/v1)?/ma/refresh',
  `GET ${USER}/(profile|conversations|subjects/${ID}/health)`,
  `POST ${USER}/complete-onboarding`,
  `DELETE ${USER}`,
  'POST /api/v1/(chat|speak)',
  'POST /api/v1/health(/conditions|/medications|/supplements)?',
  `(PATCH|DELETE) /api/v1/health/${ID}`,
  `GET ${PLANS}(/${ID})?`,
  `PUT ${PLANS}/${ID}(/metrics)?`,
  `POST ${PLANS}/${ID}/(complete|cancel)`,
  `GET /api/v1/${SERVICE}/initiate-oauth`,
  `POST /api/v1/${SERVICE}/disconnect`,
].map((call) => new RegExp(`^${call}(\\?|$)`));

export const isSpecified = (method: string, path: string) =>
  SPECIFIED.some((call) => call.test(`${method} ${path}`));

export const isForSyncHost = (path: string) => new RegExp(`^/api/v1/${SERVICE}/`).test(path);
