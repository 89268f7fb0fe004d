/** Describes an error for a log. Its message is left out, because it may quote what a person typed. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const code = 'code' in error ? ` ${String(error.code)}` : '';
  const frames = error.stack?.replace(error.message, '').split('\n').slice(1, 6) ?? [];
  return [`${error.name}${code}`, ...frames].join('\n');
}

export function logError(task: string, error: unknown) {
  console.error(`${task}: ${describeError(error)}`);
}
