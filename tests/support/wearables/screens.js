import { test as base } from '../app.js';
import { addressOpenedBy } from '../windows.js';
import { WearableServices } from './services.js';

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async services({}, use) {
    const services = await new WearableServices().start();
    await use(services);
    services.stop();
  },
});

export const card = ({ page }, name) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name, exact: true }) });

/** Does `act` with the system's browser replaced, and returns the address that the service sends it back to. */
export const approveAfter = async (app, services, act) => services.consent(await addressOpenedBy(app, act));
