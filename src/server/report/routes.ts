import { Hono } from 'hono';
import { type Context, inContext } from '#server/http/in-context.ts';
import { type ApiEnv, readOwnBody } from '#server/http/request.ts';
import { objectsOf } from '#server/storage/objects.ts';
import { LimitedDates, Questions } from '#shared/report.ts';
import { parseInput } from '#shared/validation.ts';
import { readReport } from './report.ts';

const questionRows = ({ db, userId }: Context) => objectsOf(db, userId, 'visit_questions');

export const reportRoutes = new Hono<ApiEnv>()
  .get('/', async (c) => {
    const period = parseInput(LimitedDates, c.req.query());
    return c.json(await inContext(c, (context) => readReport(context, period)));
  })
  .get('/questions', async (c) => {
    const row = await inContext(c, (context) => questionRows(context).select().executeTakeFirst());
    return c.json(Questions.safeParse(row?.object_data).data ?? { text: '' });
  })
  .put('/questions', async (c) => {
    const data = await readOwnBody(c, Questions);
    await inContext(c, async (context) => {
      const rows = questionRows(context);
      const row = await rows.select().executeTakeFirst();
      await (row ? rows.update(row, { data }) : rows.add(data));
    });
    return c.json(data);
  });
