import { BrowserWindow, type WebContents } from 'electron';
import type { Events, Topic } from '#shared/bridge/contract.ts';

const changeListeners: ((topics: Topic[]) => void)[] = [];

/** Lets main itself hear that one of these topics may have changed, with or without a window. */
export function onChanged(topics: Topic[], listener: () => void) {
  changeListeners.push((changed) => {
    if (changed.some((topic) => topics.includes(topic))) listener();
  });
}

export function send<Name extends keyof Events>(page: WebContents, name: Name, payload: Events[Name]) {
  page.send(`event:${name}`, payload);
}

export function broadcast<Name extends keyof Events>(name: Name, payload: Events[Name]) {
  for (const window of BrowserWindow.getAllWindows()) send(window.webContents, name, payload);
  if (name === 'changed') for (const listener of changeListeners) listener(payload as Topic[]);
}

/** Wraps a handler that writes. Every window then reloads those topics, also after a failure, which may mean they were stale. */
export function changing<Input, Output>(topics: Topic[], handler: (input: Input) => Promise<Output>) {
  return (input: Input) => handler(input).finally(() => broadcast('changed', topics));
}
