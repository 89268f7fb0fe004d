import { MINUTE_MS } from '#shared/dates.ts';
import { AuthError } from './auth-error.ts';

const MAX_GUESSES = 10;
const WINDOW_MS = 5 * MINUTE_MS;

/** Limits wrong passwords for each address, whether or not it has an account. */
export function createGuessLimiter() {
  const guesses = new Map<string, number[]>();

  function forgetOld(now: number) {
    for (const [email, times] of guesses) {
      const recent = times.filter((time) => now - time < WINDOW_MS);
      if (recent.length > 0) guesses.set(email, recent);
      else guesses.delete(email);
    }
  }

  return async <Result>(email: string, attempt: () => Promise<Result>): Promise<Result> => {
    const now = Date.now();
    forgetOld(now);
    const times = guesses.get(email) ?? [];
    if (times.length >= MAX_GUESSES) {
      throw new AuthError(
        429,
        'over_request_rate_limit',
        'Too many sign-in attempts. Please wait five minutes and try again.',
      );
    }
    // Counted before the attempt, so that guesses sent in parallel count too.
    guesses.set(email, [...times, now]);
    try {
      const result = await attempt();
      guesses.delete(email);
      return result;
    } catch (error) {
      // A storage fault is not a wrong guess.
      if (!(error instanceof AuthError)) guesses.get(email)?.pop();
      throw error;
    }
  };
}
