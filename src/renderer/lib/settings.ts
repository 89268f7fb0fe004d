import { useSyncExternalStore } from 'react';
import { DEFAULT_SETTINGS } from '#shared/settings.ts';
import { hale } from './hale.ts';
import { mirrorMainState } from './main-state.ts';

const store = mirrorMainState('settings', DEFAULT_SETTINGS, hale.settings.get);

/** Change them with `hale.settings.update`; every window follows. */
export const useSettings = () => useSyncExternalStore(store.subscribe, store.get);
