import type { Format } from '../format.ts';

/** In the order they are tried. */
export const FORMATS: readonly Format[] = [];
