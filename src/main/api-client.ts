import type { PostgrestSingleResponse, SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { HaleError, codeForStatus, isUnsupported } from '#shared/errors.ts';
import { isForSyncHost, isSpecified } from './backend/specified-calls.ts';
import type { Session } from './session/session.ts';

const PAGE_SIZE = 1000;
const ErrorBody = z.object({ detail: z.string() });
const NamedMiss = z.object({
  code: z.literal('not_found'),
  detail: z.string().refine((detail) => detail !== 'Not Found'),
});

interface RequestOptions {
  body?: unknown;
  accept?: string;
  signal?: AbortSignal;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
type StoreQuery<Result> = (supabase: SupabaseClient, userId: string) => Result;
type StoreAnswer = PromiseLike<PostgrestSingleResponse<unknown>>;

async function errorFrom(response: Response, isUpload: boolean) {
  const text = await response.text();
  let message = isUpload
    ? `${response.status} ${response.statusText}`.trim()
    : text || `Request failed: ${response.status}`;
  try {
    message = ErrorBody.parse(JSON.parse(text)).detail;
  } catch {
    // Not our error body, so the text stands.
  }
  return new HaleError(codeForStatus(response.status), message);
}

/** Hale's server says what it could not find. Any other 404 is about the route itself. */
async function lacksRoute(response: Response) {
  if (response.status !== 404) return [405, 501].includes(response.status);
  const body: unknown = await response
    .clone()
    .json()
    .catch(() => undefined);
  return !NamedMiss.safeParse(body).success;
}

/** For `catch`, where a screen can do without one of Hale's extras. */
export const ifUnsupported =
  <Result>(fallback: () => Result) =>
  (error: unknown) => {
    if (!isUnsupported(error)) throw error;
    return fallback();
  };

/** Main's one way to the product API and the data store, as the signed-in person. */
export class ApiClient {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  async userId() {
    return (await this.#session.caller()).userId;
  }

  /** Resolves only with a successful response. */
  async request(
    method: Method,
    path: string,
    { body, accept = 'application/json', signal }: RequestOptions = {},
  ) {
    const isForm = body instanceof FormData;
    const { backend } = this.#session.client;
    const host = (isForSyncHost(path) && backend.server?.syncUrl) || (backend.server?.apiUrl ?? backend.url);
    const response = await this.#asCaller(({ accessToken }) =>
      backend.fetch(host + path, {
        method,
        headers: {
          Authorization: `Bearer ${accessToken}`,
          Accept: accept,
          ...(!isForm && { 'Content-Type': 'application/json' }),
        },
        body: isForm || body === undefined ? body : JSON.stringify(body),
        signal,
      }),
    );
    if (response.ok) return response;
    if (backend.server && !isSpecified(method, path) && (await lacksRoute(response)))
      throw new HaleError('unsupported', 'This is not available on the server you use.');
    throw await errorFrom(response, isForm);
  }

  /** A call whose answer is read. */
  async json<Schema extends z.ZodType>(method: Method, path: string, schema: Schema, body?: unknown) {
    return schema.parse(await (await this.request(method, path, { body })).json());
  }

  /** A call whose answer the specification leaves open. Undefined if it is not JSON. */
  async loose(method: Method, path: string, body: unknown): Promise<unknown> {
    return (await this.request(method, path, { body })).json().catch(() => undefined);
  }

  /** A call whose answer is only success or failure. */
  async send(method: Method, path: string, body?: unknown) {
    await (await this.request(method, path, { body })).arrayBuffer();
  }

  /** A direct data-store call. */
  async store<Schema extends z.ZodType>(schema: Schema, query: StoreQuery<StoreAnswer>) {
    const { data, error, status } = await this.#asCaller(({ userId }) =>
      query(this.#session.client.supabase, userId),
    );
    if (error) throw new HaleError(codeForStatus(status), error.message.replace(/^HaleError: /, ''));
    return schema.parse(data);
  }

  /** Every row of an ordered select. The store cuts a long result without saying so. */
  async storeRows<Row extends z.ZodType>(
    row: Row,
    query: StoreQuery<{ range(from: number, to: number): StoreAnswer }>,
  ) {
    const rows: z.output<Row>[] = [];
    for (let from = 0; rows.length === from; from += PAGE_SIZE) {
      rows.push(
        ...(await this.store(z.array(row), (...args) => query(...args).range(from, from + PAGE_SIZE - 1))),
      );
    }
    return rows;
  }

  /** A refusal means that nothing was done, so the call is safe to repeat with a fresh token. */
  async #asCaller<Answer extends { status: number }>(
    call: (caller: { userId: string; accessToken: string }) => PromiseLike<Answer>,
  ) {
    const caller = await this.#session.caller();
    const answer = await call(caller);
    // A server also refuses a token from before a second factor was added on another device.
    const isStale = answer.status === 401 || (answer.status === 403 && this.#session.isHosted);
    if (!isStale) return answer;
    await this.#session.reopen();
    const renewed = await this.#session.caller();
    return renewed.userId === caller.userId ? call(renewed) : answer;
  }
}
