import type { ConnectableService } from '#shared/wearables.ts';
import { exist } from './exist.ts';
import { fitbit } from './fitbit.ts';
import type { Provider } from './provider.ts';
import { whoop } from './whoop.ts';

export const PROVIDERS: Record<ConnectableService, Provider> = { fitbit, exist, whoop };
