import { z } from 'zod';

/** Where Supabase sends the browser after a mailed link or a social login. supabase-js adds the flow's id. */
export const AUTH_CALLBACK = 'hale://auth/callback';

const Answer = z.object({
  sb_flow_id: z.string().regex(/^[\w-]{8,64}$/),
  code: z
    .string()
    .regex(/^[\w.~-]{1,512}$/)
    .optional(),
});

/** There is no code if the sign-in was refused, the link had expired, or the server does not use PKCE. */
export interface AuthLink {
  flowId: string;
  code?: string;
}

/** Tokens in a fragment are never read: anyone could send a link with those of an account of their own. */
export function parseAuthLink(address: string): AuthLink | undefined {
  const url = URL.parse(address);
  if (!url || `${url.protocol}//${url.host}${url.pathname}`.toLowerCase() !== AUTH_CALLBACK) return undefined;
  const answer = Answer.safeParse(Object.fromEntries(url.searchParams)).data;
  return answer && { flowId: answer.sb_flow_id, code: answer.code };
}
