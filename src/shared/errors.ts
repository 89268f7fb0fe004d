/** Failures cross processes as values, because an error's class and fields do not survive the trip. */
export type Result<T> = { ok: true; value: T } | { ok: false; error: Failure };

export interface Failure {
  code: ErrorCode;
  /** Written for the person using Hale. */
  message: string;
}

export const HTTP_STATUS = {
  invalid_input: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  refused: 422,
  rate_limited: 429,
  internal: 500,
  unsupported: 501,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof HTTP_STATUS;

/** An expected failure, whose message may be shown as it is. */
export class HaleError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'HaleError';
    this.code = code;
  }
}

export function codeForStatus(status: number): ErrorCode {
  const known = Object.entries(HTTP_STATUS).find(([, value]) => value === status);
  if (known) return known[0] as ErrorCode;
  return status >= 400 && status < 500 ? 'invalid_input' : 'unavailable';
}

export function toFailure(error: unknown): Failure {
  if (error instanceof HaleError) return { code: error.code, message: error.message };
  return { code: 'internal', message: 'Something went wrong. Please try again.' };
}

/** The server lacks one of Hale's extras. */
export const isUnsupported = (error: unknown) => error instanceof HaleError && error.code === 'unsupported';
