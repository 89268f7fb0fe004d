import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';

/** The contract's call names by domain, filled in by the build so that this file stays tiny. */
declare const BRIDGE_CALLS: Record<string, string[]>;

const domains = Object.entries(BRIDGE_CALLS).map(([domain, names]) => {
  const calls = names.map(
    (name) => [name, (input: unknown) => ipcRenderer.invoke(`${domain}:${name}`, input)] as const,
  );
  return [domain, Object.fromEntries(calls)] as const;
});

function on(name: string, listener: (payload: unknown) => void) {
  const channel = `event:${name}`;
  const forward = (_event: IpcRendererEvent, payload: unknown) => listener(payload);
  ipcRenderer.on(channel, forward);
  return () => void ipcRenderer.off(channel, forward);
}

/** Only a file that the person dropped or picked has a path, so page script cannot name one of its own. */
const dropped = {
  import: (file: File) => ipcRenderer.invoke('dropped:import', { path: webUtils.getPathForFile(file) }),
};

contextBridge.exposeInMainWorld('hale', { ...Object.fromEntries(domains), dropped, on });
