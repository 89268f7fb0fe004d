import { afterAll, beforeEach, expect } from 'vitest';
import { useBackend } from '../use-backend.js';
import { CLIENT } from './oauth.js';
import { WearableServices } from './services.js';

/** A backend and stand-in services for a vitest file. Each test finds `person` connected to nothing. */
export async function useServices() {
  const services = await new WearableServices().start();
  const backend = useBackend({ env: services.env });
  afterAll(() => services.stop());
  const person = {
    /** A service's card, once no sync is running. */
    card: async (service, query = '?wait=true') =>
      (await person.api('GET', `/connections${query}`)).body.find((card) => card.service === service),
    /** Goes through the browser, and returns what it brings back. */
    async approve(service) {
      await person.api('PUT', `/${service}/client`, CLIENT);
      const { redirect_url } = (await person.api('GET', `/${service}/initiate-oauth`)).body;
      return Object.fromEntries(new URL(await services.consent(redirect_url)).searchParams);
    },
    complete: (service, answer) => person.api('POST', `/${service}/complete-oauth`, answer),
    async connect(service) {
      expect((await person.complete(service, await person.approve(service))).status).toBe(204);
      return person.card(service);
    },
    async sync(service) {
      await person.api('POST', `/${service}/sync`);
      return person.card(service);
    },
    /** A metric's values by date. */
    async daily(metric) {
      const { body } = await person.api('GET', `/metrics/${metric}/daily`);
      return Object.fromEntries(body.map(({ date, value }) => [date, value]));
    },
  };

  beforeEach(async () => {
    if (!person.id) Object.assign(person, await backend.signUp());
    for (const service of ['fitbit', 'exist', 'whoop', 'garmin']) {
      await person.api('POST', `/${service}/disconnect`, { delete_data: true });
    }
    services.reset();
  });
  return { services, backend, person };
}
