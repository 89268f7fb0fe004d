import { BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import type { Handlers } from '#shared/bridge/contract.ts';
import { ModelStatus } from '#shared/models.ts';
import { changing } from '../bridge/broadcast.ts';
import type { Services } from '../services.ts';

const MODELS = '/api/v1/models';

async function askForModelFile() {
  const options: OpenDialogOptions = {
    title: 'Choose a model',
    properties: ['openFile'],
    filters: [{ name: 'GGUF models', extensions: ['gguf'] }],
  };
  const window = BrowserWindow.getFocusedWindow();
  const { filePaths } = await (window
    ? dialog.showOpenDialog(window, options)
    : dialog.showOpenDialog(options));
  return filePaths[0];
}

export const modelHandlers = ({ api }: Services): Handlers['models'] => ({
  status: () => api.json('GET', MODELS, ModelStatus),
  download: changing(['models'], (model) => api.send('POST', `${MODELS}/download`, model)),
  cancelDownload: changing(['models'], () => api.send('DELETE', `${MODELS}/download`)),
  pickFile: changing(['models'], async () => {
    const path = await askForModelFile();
    if (path) await api.send('PUT', `${MODELS}/file`, { path });
  }),
});
