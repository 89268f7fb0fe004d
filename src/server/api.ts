import { Hono, type MiddlewareHandler } from 'hono';
import { HaleError } from '#shared/errors.ts';
import { alertRoutes } from './alerts/routes.ts';
import { coachRoutes } from './coach/routes.ts';
import { exportRoutes } from './exports/routes.ts';
import { flagRoutes } from './flags/routes.ts';
import { healthRoutes } from './health/routes.ts';
import { homeRoutes } from './home/routes.ts';
import { answerApiError } from './http/errors.ts';
import { type ApiEnv, assertOwn, bearerToken, limitBody } from './http/request.ts';
import { memoryRoutes } from './memories/routes.ts';
import type { Importer } from './imports/importer.ts';
import { importRoutes, importUploadRoute } from './imports/routes.ts';
import { metricRoutes, sourceRoutes, workoutRoutes } from './metrics/routes.ts';
import type { ModelSource } from './models/chat-model.ts';
import { planRoutes } from './plans/routes.ts';
import { reminderRoutes } from './reminders/routes.ts';
import { reportRoutes } from './report/routes.ts';
import type { Transcriber } from './speech/speech.ts';
import type { Identity, Storage } from './storage/storage.ts';
import { trendRoutes } from './trends/routes.ts';
import { userRoutes } from './users/routes.ts';
import { refreshData, wearableRoutes } from './wearables/routes.ts';

export interface ApiPorts {
  storage: Storage;
  models: ModelSource;
  importer: Importer;
  speech: Transcriber;
  verifyToken: (token: string) => Promise<Identity>;
}

const onlyOwnId: MiddlewareHandler<ApiEnv> = (c, next) => {
  assertOwn(c, c.req.param('id'));
  return next();
};

/** The product API. It knows neither where data is kept nor how requests arrive. */
export function createApi({ storage, models, importer, speech, verifyToken }: ApiPorts) {
  const authenticate: MiddlewareHandler<ApiEnv> = async (c, next) => {
    const token = bearerToken(c);
    if (!token) throw new HaleError('unauthenticated', 'Please sign in.');
    const identity = await verifyToken(token);
    c.set('identity', identity);
    c.set('store', storage.forUser(identity));
    assertOwn(c, ...(c.req.queries('user_id') ?? []), ...(c.req.queries('subject_id') ?? []));
    await next();
  };

  const v1 = new Hono<ApiEnv>()
    .use(authenticate)
    // An upload is streamed, and has a limit of its own.
    .route('/imports', importUploadRoute(importer))
    .route('/export', exportRoutes(importer))
    .use(limitBody)
    .use('/users/:id/*', onlyOwnId)
    .route('/users/:id', userRoutes(storage))
    .route('/alerts', alertRoutes)
    .route('/flags', flagRoutes)
    .route('/health', healthRoutes)
    .route('/home', homeRoutes)
    .route('/memories', memoryRoutes)
    .route('/reminders', reminderRoutes)
    .route('/report', reportRoutes)
    .route('/imports', importRoutes(importer))
    .route('/metrics', metricRoutes)
    .route('/sources', sourceRoutes)
    .route('/workouts', workoutRoutes)
    .route('/plans/v2/objects', planRoutes)
    .route('/', trendRoutes)
    .route('/', coachRoutes(models, speech))
    .route('/', wearableRoutes);

  return new Hono<ApiEnv>()
    .onError(answerApiError)
    .notFound((c) => answerApiError(new HaleError('not_found', 'Not Found'), c))
    .route('/api/v1', v1)
    .post('/ma/refresh', authenticate, limitBody, refreshData);
}
