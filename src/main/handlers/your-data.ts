import { webContents } from 'electron';
import { openAsBlob } from 'node:fs';
import type { Handlers, Topic } from '#shared/bridge/contract.ts';
import { HaleError } from '#shared/errors.ts';
import { ImportedExport } from '#shared/exports.ts';
import { Questions, REPORT_PAGE, Report } from '#shared/report.ts';
import { changing } from '../bridge/broadcast.ts';
import { askForPaths } from '../open-dialog.ts';
import { type Content, saveFile } from '../save-file.ts';
import type { Services } from '../services.ts';
import { MEASUREMENT_TOPICS, address } from './trends.ts';

const IMPORTED_TOPICS: Topic[] = [
  ...MEASUREMENT_TOPICS,
  'profile',
  'chat',
  'memories',
  'imports',
  'wearables',
  'reminders',
];

/** The record that ends a zip: its length, and the bytes it starts with. */
const ZIP_END = { length: 22, mark: '504b0506' };

/** A proxy can make an answer that broke off look complete. */
async function* wholeZip(chunks: Content) {
  let tail = Buffer.alloc(0);
  for await (const chunk of chunks) {
    tail = Buffer.concat([tail, chunk.subarray(-ZIP_END.length)]).subarray(-ZIP_END.length);
    yield chunk;
  }
  if (!tail.toString('hex').startsWith(ZIP_END.mark)) throw new Error('The zip has no end');
}

export const exportHandlers = ({ api }: Services): Handlers['dataExport'] => ({
  save: () =>
    saveFile({ title: 'Export your data', name: 'Hale export', extension: 'zip' }, async () => {
      const { body } = await api.request('GET', '/api/v1/export', { accept: 'application/zip' });
      return wholeZip(body ?? []);
    }),

  import: changing(IMPORTED_TOPICS, async () => {
    const [path] = await askForPaths({
      title: 'Choose a Hale export',
      filters: [{ name: 'ZIP', extensions: ['zip'] }],
      properties: ['openFile'],
    });
    if (!path) return null;
    const file = await openAsBlob(path).catch(() => {
      throw new HaleError('invalid_input', 'Hale cannot read that file.');
    });
    const form = new FormData();
    form.set('file', file, 'export.zip');
    return api.json('POST', '/api/v1/export/import', ImportedExport, form);
  }),
});

export const reportHandlers = ({ api }: Services): Handlers['report'] => ({
  read: (period) => api.json('GET', address('/report', period), Report),
  questions: () => api.json('GET', '/api/v1/report/questions', Questions),
  saveQuestions: (questions) => api.send('PUT', '/api/v1/report/questions', questions),

  async savePdf() {
    const page = webContents.getAllWebContents().find((contents) => contents.getURL().endsWith(REPORT_PAGE));
    if (!page) throw new HaleError('conflict', 'Open the report before you save it.');
    // Before the dialog, during which the page could change.
    const pdf = await page.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
    });
    return saveFile({ title: 'Save the report', name: 'Health summary', extension: 'pdf' }, () => [pdf]);
  },
});
