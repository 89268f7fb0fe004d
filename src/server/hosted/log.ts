import type { MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';

const requestIds = new AsyncLocalStorage<string>();

/** One line of JSON on standard output. Never give it anything that a person wrote, or who they are. */
export function log(level: 'info' | 'error', event: string, fields: Record<string, string | number> = {}) {
  const line = { time: new Date().toISOString(), level, event, request: requestIds.getStore(), ...fields };
  process.stdout.write(`${JSON.stringify(line)}\n`);
}

/** Logs the route's pattern, because a path names an account or a metric. */
export const logRequests: MiddlewareHandler = (c, next) => {
  const id = randomUUID();
  const started = performance.now();
  c.header('X-Request-Id', id);
  return requestIds.run(id, async () => {
    await next();
    const route = matchedRoutes(c).find(({ method }) => method !== 'ALL');
    log('info', 'request', {
      method: c.req.method,
      route: route?.path ?? 'unknown',
      status: c.res.status,
      ms: Math.round(performance.now() - started),
    });
  });
};
