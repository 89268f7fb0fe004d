import { BrowserWindow, type OpenDialogOptions, dialog } from 'electron';

/** Asks with the system's own dialog. Empty if the person cancels. */
export async function askForPaths(options: OpenDialogOptions): Promise<string[]> {
  const window = BrowserWindow.getFocusedWindow();
  const { filePaths } = await (window
    ? dialog.showOpenDialog(window, options)
    : dialog.showOpenDialog(options));
  return filePaths;
}
