import { decodeJwt } from 'jose';
import { z } from 'zod';
import { FACTOR_LABELS, Factor } from '#shared/security.ts';

/** A little over the margin at which supabase-js refreshes. */
const EXPIRY_MARGIN_MS = 95_000;

const User = z.object({
  id: z.string(),
  email: z.string().optional(),
  factors: z
    .array(
      z.object({
        id: z.string(),
        factor_type: z.string(),
        status: z.string(),
        friendly_name: z.string().nullish(),
        phone: z.string().nullish(),
      }),
    )
    .nullish(),
});
type User = z.infer<typeof User>;

/** What Hale reads of the session that supabase-js keeps. */
export const StoredSession = z.object({
  access_token: z.string(),
  expires_at: z.number().optional(),
  user: User,
});
export type StoredSession = z.infer<typeof StoredSession>;

export const expiresSoon = (session?: StoredSession) =>
  (session?.expires_at ?? Infinity) * 1000 - Date.now() < EXPIRY_MARGIN_MS;

const verified = ({ factors }: User) => factors?.filter(({ status }) => status === 'verified') ?? [];

/** Leaves out the kinds that Hale cannot answer, such as security keys. */
export const factorsOf = (user: User): Factor[] =>
  verified(user).flatMap(({ id, factor_type, friendly_name, phone }) => {
    const type = Factor.shape.type.safeParse(factor_type).data;
    if (!type) return [];
    return { id, type, name: friendly_name || FACTOR_LABELS[type], phoneEnding: phone?.slice(-4) };
  });

/** The token gives the current assurance level, and any verified factor asks for the second. */
export const owesSecondFactor = ({ user, access_token }: StoredSession) =>
  verified(user).length > 0 && decodeJwt(access_token).aal !== 'aal2';
