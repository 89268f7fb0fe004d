import { WearableServices } from './services.js';

/** Global set-up for both test runners, so that no test can reach a real service by forgetting to say so. */
export default async function keepLocal() {
  const services = await new WearableServices().start();
  Object.assign(process.env, services.env);
  return () => services.stop();
}
