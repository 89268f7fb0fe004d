import { type Context, Hono } from 'hono';
import { type ApiEnv, readOwnBody } from '#server/http/request.ts';
import { changePlans } from '#server/plans/safety.ts';
import { HaleError } from '#shared/errors.ts';
import { ExercisePatch, ExerciseSlug } from '#shared/exercises.ts';
import { homeProgress, seedItems } from './checklist.ts';
import { planFromRoutine, readExercise, saveExercise } from './exercises.ts';

function slugOf(c: Context) {
  const slug = ExerciseSlug.safeParse(c.req.param('slug')).data;
  if (!slug) throw new HaleError('not_found', 'There is no such exercise.');
  return slug;
}

export const homeRoutes = new Hono<ApiEnv>()
  .post('/items', async (c) => {
    await c.var.store.transaction((db) => seedItems(db, c.var.store.userId));
    return c.body(null, 204);
  })
  .get('/progress', async (c) =>
    c.json(await c.var.store.transaction((db) => homeProgress(db, c.var.store.userId))),
  )
  .get('/exercises/:slug', async (c) =>
    c.json(await c.var.store.transaction((db) => readExercise(db, c.var.store.userId, slugOf(c)))),
  )
  .patch('/exercises/:slug', async (c) => {
    const patch = await readOwnBody(c, ExercisePatch);
    return c.json(
      await c.var.store.transaction((db) => saveExercise(db, c.var.store.userId, slugOf(c), patch)),
    );
  })
  .post('/exercises/weekly_routine/plan', async (c) =>
    c.json(await changePlans(c.var.store, planFromRoutine)),
  );
