import { BrowserWindow } from 'electron';
import type { Events, Topic } from '#shared/bridge/contract.ts';

export function broadcast<Name extends keyof Events>(name: Name, payload: Events[Name]) {
  for (const window of BrowserWindow.getAllWindows()) window.webContents.send(`event:${name}`, payload);
}

/** Wraps a handler that writes. Every window then reloads those topics, also after a failure, which may mean they were stale. */
export function changing<Input, Output>(topics: Topic[], handler: (input: Input) => Promise<Output>) {
  return (input: Input) => handler(input).finally(() => broadcast('changed', topics));
}
