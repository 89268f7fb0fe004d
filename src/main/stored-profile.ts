import { z } from 'zod';
import { nextTimestamp } from '#shared/dates.ts';
import { HaleError } from '#shared/errors.ts';
import { Profile, type ProfilePatch, mergePreferences } from '#shared/profile.ts';
import type { ApiClient } from './api-client.ts';

const MAX_ATTEMPTS = 10;

/** Preferences are kept as stored, so that a save never drops a field that it could not read. */
const Row = Profile.extend({ preferences: z.record(z.string(), z.unknown()) });

const readRow = (api: ApiClient) =>
  api.store(Row.nullable(), (db, userId) =>
    db.from('user_profiles').select().eq('user_id', userId).maybeSingle(),
  );

export const readProfile = async (api: ApiClient) => Profile.nullable().parse(await readRow(api));

/** A write replaces `preferences` whole, so it only goes through if nobody else wrote since the read. */
export async function saveProfile(
  api: ApiClient,
  { preferences, ...columns }: ProfilePatch,
): Promise<Profile> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const stored = await readRow(api);
    const changed = { ...columns, preferences: mergePreferences(stored?.preferences ?? {}, preferences) };
    const [saved] = await api.store(z.array(Profile), (db, user_id) => {
      const profiles = db.from('user_profiles');
      if (!stored)
        return profiles
          .upsert({ user_id, ...changed }, { onConflict: 'user_id', ignoreDuplicates: true })
          .select();
      return profiles
        .update({ ...changed, updated_at: nextTimestamp(stored.updated_at) })
        .match({ user_id, updated_at: stored.updated_at })
        .select();
    });
    if (saved) return saved;
  }
  throw new HaleError('conflict', 'Your profile is being changed somewhere else. Please try again.');
}
