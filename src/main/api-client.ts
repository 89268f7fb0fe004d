import type { PostgrestSingleResponse, SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { HaleError, codeForStatus } from '#shared/errors.ts';
import type { Backend } from './backend/backend.ts';
import type { Session } from './session/session.ts';

const PAGE_SIZE = 1000;
const ErrorBody = z.object({ detail: z.string() });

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

/** Main's one way to the product API and the data store, as the signed-in person. */
export class ApiClient {
  readonly #backend: Backend;
  readonly #session: Session;

  constructor(backend: Backend, session: Session) {
    this.#backend = backend;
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
    const response = await this.#asCaller(({ accessToken }) =>
      this.#backend.fetch(this.#backend.url + path, {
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
    if (!response.ok) throw await errorFrom(response, isForm);
    return response;
  }

  /** A call whose answer is read. */
  async json<Schema extends z.ZodType>(method: Method, path: string, schema: Schema, body?: unknown) {
    return schema.parse(await (await this.request(method, path, { body })).json());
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

  /** A 401 means that nothing was done, so the call is safe to repeat with a fresh token. */
  async #asCaller<Answer extends { status: number }>(
    call: (caller: { userId: string; accessToken: string }) => PromiseLike<Answer>,
  ) {
    const caller = await this.#session.caller();
    const answer = await call(caller);
    if (answer.status !== 401) return answer;
    await this.#session.reopen();
    const renewed = await this.#session.caller();
    return renewed.userId === caller.userId ? call(renewed) : answer;
  }
}
