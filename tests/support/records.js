/** Writes rows straight to the data store, as another client would. Returns their ids. */
export async function insertObjects({ supabase }, object_type, objects) {
  const rows = objects.map(({ status = 'active', ...object_data }) => ({ object_type, status, object_data }));
  const { data } = await supabase.from('object_store').insert(rows).select().throwOnError();
  return data.map(({ id }) => id);
}

/** Makes a bridge call, such as 'health.add', fail for the rest of this launch. */
export function breakCall(app, name) {
  return app.electron.evaluate(
    ({ ipcMain }, channel) => {
      ipcMain.removeHandler(channel);
      ipcMain.handle(channel, () => ({
        ok: false,
        error: { code: 'unavailable', message: 'The disk is full.' },
      }));
    },
    name.replace('.', ':'),
  );
}

/** How many pixels of the page's pane lie beyond its right edge. */
export const sidewaysOverflow = (page) =>
  page.getByRole('main').evaluate((pane) => pane.scrollWidth - pane.clientWidth);
