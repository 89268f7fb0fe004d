import { z } from 'zod';
import type { Handlers } from '#shared/bridge/contract.ts';
import type { ProfilePatch } from '#shared/profile.ts';
import { createSerialQueue } from '#shared/serial.ts';
import { ifUnsupported } from '../api-client.ts';
import { changing } from '../bridge/broadcast.ts';
import { fetchPicture } from '../fetch-picture.ts';
import { accountNotes } from '../local-store.ts';
import type { Services } from '../services.ts';
import { readProfile, saveProfile } from '../stored-profile.ts';

export function profileHandlers({ api, local }: Services): Handlers['profile'] {
  const inTurn = createSerialQueue();
  const picturePath = async () => `/api/v1/users/${await api.userId()}/picture`;

  async function update(patch: ProfilePatch) {
    const { avatar_url: address, preferences } = patch;
    if (address !== undefined && address !== (await readProfile(api))?.avatar_url) {
      const picture = { data_url: address ? await fetchPicture(address) : null };
      await api.send('PUT', await picturePath(), picture).catch(ifUnsupported(() => undefined));
    }
    const profile = await inTurn(() => saveProfile(api, patch));
    if (preferences?.assistant_persona)
      accountNotes(local, profile.user_id).update({ persona: preferences.assistant_persona });
    return profile;
  }

  return {
    get: () => readProfile(api),
    update: changing(['profile', 'home'], update),
    picture: async () =>
      (await api.json('GET', await picturePath(), z.object({ data_url: z.string().nullable() }))).data_url,
  };
}
