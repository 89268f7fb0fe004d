import { type IpcMainInvokeEvent, ipcMain } from 'electron';
import type { z } from 'zod';
import type { Call } from '#shared/bridge/call.ts';
import { type Handlers, contract } from '#shared/bridge/contract.ts';
import { logError } from '#shared/diagnostics.ts';
import { HaleError, type Result, toFailure } from '#shared/errors.ts';
import { parseInput } from '#shared/validation.ts';
import { isAppUrl } from '../window/app-protocol.ts';

type Handler = (input: unknown) => Promise<unknown>;

const isOurPage = ({ senderFrame }: IpcMainInvokeEvent) =>
  senderFrame?.parent === null && isAppUrl(senderFrame.url);

/** A call served outside the contract is not on `window.hale`, so only the preload can make it. */
export function serve<Input extends z.ZodType>(
  channel: string,
  { input, output }: Call<Input>,
  handler: (input: z.output<Input>) => Promise<unknown>,
) {
  ipcMain.handle(channel, async (event, given): Promise<Result<unknown>> => {
    try {
      if (!isOurPage(event)) throw new HaleError('forbidden', 'Only Hale’s own pages may ask for this.');
      return { ok: true, value: output.parse(await handler(parseInput(input, given))) };
    } catch (error) {
      logError(channel, error);
      return { ok: false, error: toFailure(error) };
    }
  });
}

/** The one door from the renderer: it checks the sender, the input and the output of every call. */
export function serveBridge(handlers: Handlers) {
  for (const [domain, calls] of Object.entries<Record<string, Call>>(contract)) {
    const domainHandlers = handlers[domain as keyof Handlers] as Record<string, Handler>;
    for (const [name, call] of Object.entries(calls))
      serve(`${domain}:${name}`, call, domainHandlers[name] as Handler);
  }
}
