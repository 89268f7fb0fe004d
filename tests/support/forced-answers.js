function force(app, call, result) {
  return app.electron.evaluate(
    ({ ipcMain }, [channel, result]) => {
      ipcMain.removeHandler(channel);
      ipcMain.handle(channel, () => result);
    },
    [call.replace('.', ':'), result],
  );
}

/** Until the app restarts, a bridge call gives an answer that the real backend cannot be made to give. */
export const forceAnswer = (app, call, value) => force(app, call, { ok: true, value });

export const forceFailure = (app, call, message = 'A forced failure.') =>
  force(app, call, { ok: false, error: { code: 'unavailable', message } });
