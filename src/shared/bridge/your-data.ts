import { z } from 'zod';
import { ImportedExport } from '../exports.ts';
import { LimitedDates, Questions, Report } from '../report.ts';
import { Nothing, call } from './call.ts';

/** Null if the person closed the system's dialog. No call takes a path. */
const SavedFile = z.object({ name: z.string() }).nullable();

export const dataExport = {
  save: call(Nothing, SavedFile),
  import: call(Nothing, ImportedExport.nullable()),
};

export const report = {
  read: call(LimitedDates, Report),
  questions: call(Nothing, Questions),
  saveQuestions: call(Questions, Nothing),
  /** Prints the window, whose print styles must leave only the report. */
  savePdf: call(Nothing, SavedFile),
};
