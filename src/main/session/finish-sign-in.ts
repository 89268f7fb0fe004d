import { isAuthRetryableFetchError } from '@supabase/supabase-js';
import { OFFLINE } from '#shared/auth.ts';
import { HaleError } from '#shared/errors.ts';
import type { AuthLink } from './auth-link.ts';
import type { Session } from './session.ts';

const SPENT =
  'That link could not sign you in. It may have expired or been used already. If it was to confirm your email, try your password now. Otherwise, please start again.';

/** False, and nothing is sent or changed, unless Hale itself started this flow and nobody has signed in since. */
export async function finishSignIn(session: Session, { flowId, code }: AuthLink) {
  const flow = session.state.status === 'signed-out' && (await session.client.startedFlow(flowId));
  if (!flow) return false;
  if (!code) throw new HaleError('refused', SPENT);

  const { data, error } = await session.auth.exchangeCodeForSession(code, { flowId });
  if (error) throw new HaleError('refused', isAuthRetryableFetchError(error) ? OFFLINE : SPENT);
  session.admit(data.session, { owesNewPassword: flow.isRecovery });
  return true;
}
