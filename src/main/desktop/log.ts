import { type UtilityProcess, app, shell } from 'electron';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { LOG_MARK, logError, onLogEntry } from '#shared/diagnostics.ts';
import { HaleError } from '#shared/errors.ts';
import { appendToLog } from './log-file.ts';

const logFile = () => join(app.getPath('userData'), 'logs', 'hale.log');

const write = (source: string, entry: string) => appendToLog(logFile(), `[${source}] ${entry}`);

/** Libraries print what they like, so only the lines that `logError` made are kept. */
function keepIfMarked(source: string, line: string) {
  if (line.startsWith(LOG_MARK)) write(source, line.slice(LOG_MARK.length));
}

export function startLog() {
  onLogEntry((entry) => write('main', entry));
  const { platform, arch, versions } = process;
  write('main', `Hale ${app.getVersion()} started on ${platform} ${arch}, Electron ${versions.electron}`);

  process.on('uncaughtExceptionMonitor', (error) => logError('Uncaught', error));
  process.on('unhandledRejection', (error) => logError('Unhandled', error));
  app.on('child-process-gone', (_event, { name, type, reason, exitCode }) => {
    if (reason !== 'clean-exit') write('main', `${name ?? type} ended: ${reason} (${exitCode})`);
  });
  app.on('render-process-gone', (_event, _page, { reason }) => write('main', `A page ended: ${reason}`));
  app.on('web-contents-created', (_event, page) => {
    page.on('console-message', ({ message }) => keepIfMarked('page', message));
  });
}

/** For a worker that was started with its error output piped. */
export function logWorker(name: string, worker: UtilityProcess) {
  if (worker.stderr) {
    createInterface(worker.stderr).on('line', (line) => {
      console.error(line);
      keepIfMarked(name, line);
    });
  }
  return worker;
}

export async function showLog() {
  if (await shell.openPath(logFile()))
    throw new HaleError('unavailable', `No program could open the log. It is at ${logFile()}`);
}
