/** Starts each printed entry, so that main can tell a worker's entries from the rest of its output. */
export const LOG_MARK = '[hale] ';

let listener: ((entry: string) => void) | undefined;

export function onLogEntry(newListener: typeof listener) {
  listener = newListener;
}

/** Describes an error for a log, on one line. Its message is left out, because it may quote what a person typed. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const code = 'code' in error ? ` ${String(error.code)}` : '';
  const lines = error.stack?.replace(error.message, '').split('\n') ?? [];
  // Only the file's name is kept: its folders may name the person.
  const places = lines.flatMap((line) => /^ {4}at .*[/\\:]([\w.-]+:\d+):\d+\)?$/.exec(line)?.[1] ?? []);
  return [`${error.name}${code}`, ...places.slice(0, 5)].join(' at ');
}

/** The description must be fixed words, or come from `describeError`. */
export function logDescribed(task: string, description: string) {
  const entry = `${task}: ${description}`;
  console.error(LOG_MARK + entry);
  listener?.(entry);
}

export function logError(task: string, error: unknown) {
  logDescribed(task, describeError(error));
}
