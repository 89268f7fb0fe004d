import type { Bridge, Client } from '#shared/bridge/contract.ts';
import { HaleError, type Result } from '#shared/errors.ts';

declare global {
  interface Window {
    hale: Bridge;
  }
}

type BridgeCall = (input: unknown) => Promise<Result<unknown>>;

const throwing = (call: BridgeCall) => async (input: unknown) => {
  const result = await call(input);
  if (!result.ok) throw new HaleError(result.error.code, result.error.message);
  return result.value;
};

const mapValues = <From, To>(record: Record<string, From>, map: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));

const { on, ...domains } = window.hale;

/** The bridge, with failures thrown as `HaleError`, which is what TanStack Query expects. */
export const hale = {
  ...mapValues(domains as unknown as Record<string, Record<string, BridgeCall>>, (calls) =>
    mapValues(calls, throwing),
  ),
  on,
} as Client;
