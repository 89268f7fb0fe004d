import { expect, it } from 'vitest';
import { filesUnder } from '../support/scratch.js';
import { useServices } from '../support/wearables/use-services.js';

const { services, backend, person } = await useServices();

async function deleteAccount() {
  const { body } = await person.api('DELETE', `/users/${person.id}`);
  person.id = undefined;
  expect(body.deleted_count).toBeGreaterThan(0);
  expect(filesUnder(backend.dataDir)).toEqual([]);
}

it('deleting the account revokes its wearable grants', async () => {
  const liveGrants = () => ['fitbit', 'whoop'].map((service) => services[service].refreshTokens.size);
  await person.connect('fitbit');
  await person.connect('whoop');
  expect(liveGrants()).toEqual([1, 1]);
  await deleteAccount();
  expect(liveGrants()).toEqual([0, 0]);
});

it('a service that cannot be reached does not prevent it', async () => {
  await person.connect('whoop');
  services.goOffline();
  await deleteAccount();
});
