// The tables under csv/. They are for reading: only the JSON is imported.
import { stringify } from 'csv-stringify/sync';
import { listWorkouts } from '#server/metrics/workouts.ts';
import { slotOnClock } from '#server/reminders/slots.ts';
import { everyReminder } from '#server/reminders/stored.ts';
import type { JsonObject } from '#server/storage/schema.ts';
import { EntryData } from '#shared/health.ts';
import { storedUnit } from '#shared/metrics.ts';
import { planFromRow, targetText } from '#shared/plans.ts';
import { scheduleText } from '#shared/reminders.ts';
import { Workout } from '#shared/workouts.ts';
import type { Row } from './format.ts';
import { STORED_ROWS, type Source, records } from './stored-rows.ts';

interface Sheet {
  columns: string[];
  /** A few rows at a time. */
  rows: (source: Source) => AsyncIterable<JsonObject[]>;
}

/** Some spreadsheets pass over leading space, and take full-width signs for the plain ones. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
const asText = (text: string) => (FORMULA.test(text) ? `'${text}` : text);
const isTextList = (value: unknown) =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** Text is always quoted, so that a spreadsheet which splits at semicolons finds no cell inside it. */
const toCsv = (rows: unknown[][]) =>
  stringify(rows, {
    record_delimiter: 'windows',
    cast: {
      string: (text) => ({ value: asText(text), quoted: true }),
      boolean: (yes) => (yes ? 'yes' : 'no'),
      object: (value) => ({
        value: asText(isTextList(value) ? (value as unknown as string[]).join('; ') : JSON.stringify(value)),
        quoted: true,
      }),
    },
  });

/** The byte order mark tells Excel that this is UTF-8. */
export async function* csvText({ columns, rows }: Sheet, source: Source) {
  yield `\uFEFF${columns.join(',')}\r\n`;
  for await (const some of rows(source)) yield toCsv(some.map((row) => columns.map((column) => row[column])));
}

const sheet = <Item>(
  columns: string,
  items: (source: Source) => AsyncIterable<Item> | Iterable<Item>,
  toRows: (item: Item) => JsonObject[],
): Sheet => ({
  columns: columns.split(' '),
  async *rows(source) {
    for await (const item of items(source)) yield toRows(item);
  },
});

const recordSheet = (type: string, columns: string, fields = (row: Row<'records'>) => row.object_data) =>
  sheet(
    `${columns} created_at updated_at id`,
    (source) => records(source, { in: [type] }),
    (row) => [{ ...fields(row), ...row }],
  );

/** A record of any other type, one that is added later included, goes to other-records.csv. */
const TYPES_WITH_A_SHEET = [
  'health_history',
  'flag',
  'plan',
  'conversation',
  'memory',
  'reminder',
  'reminder_answer',
];
/** A picture is too long for a cell. */
const JSON_ONLY_TYPES = ['profile_picture'];

const remindersOf = ({ store, userId }: Source) =>
  store.transaction((db) => everyReminder({ db, userId, now: new Date(), timeZone: 'UTC' }));

function pointRows({ metric, date, source, kind, points }: Row<'device-records'>) {
  const unit = kind === 'workout' ? 's' : storedUnit(metric);
  const instant = (time: number) => (kind === 'day' ? undefined : new Date(time).toISOString());
  return points.map(([start, end, offset, value, details]) => ({
    date,
    metric,
    kind,
    value,
    unit,
    start: instant(start),
    end: end === start ? undefined : instant(end),
    utc_offset_minutes: offset,
    source,
    details,
  }));
}

export const SHEETS: Record<string, Sheet> = {
  profile: sheet('field value', STORED_ROWS.profile, ({ preferences, ...columns }) =>
    Object.entries({ ...columns, ...preferences }).map(([field, value]) => ({ field, value })),
  ),
  'health-history': recordSheet(
    'health_history',
    `category status ${Object.keys(EntryData.shape).join(' ')}`,
  ),
  flags: recordSheet(
    'flag',
    'detected_at status flag_type severity description symptoms context recommendations detected_from about acknowledged_at acknowledgment_notes archived_at',
  ),
  plans: recordSheet(
    'plan',
    'title status start_date end_date targets description why what how when note',
    (row) => {
      const { data, metrics, results } = planFromRow({ ...row, user_id: '' });
      const targets = metrics.map((target) => `${target.metric_name} ${targetText(target)}`);
      return { ...data, targets, note: results?.note };
    },
  ),
  conversation: recordSheet('conversation', 'role content'),
  memories: recordSheet('memory', 'text'),
  reminders: {
    columns: ['title', 'schedule', 'on', 'created_at', 'id'],
    async *rows(source) {
      yield (await remindersOf(source)).map(({ row, title, current, isRetired }) => ({
        ...row,
        title,
        schedule: scheduleText(current),
        on: !isRetired && !current.until,
      }));
    },
  },
  'reminder-answers': {
    columns: ['date', 'time', 'title', 'answer', 'answered_at', 'reminder_id'],
    async *rows(source) {
      const titles = new Map<unknown, string>(
        (await remindersOf(source)).map(({ row, title }) => [row.id, title]),
      );
      for await (const { object_data, updated_at } of records(source, { in: ['reminder_answer'] }))
        yield [{ ...object_data, title: titles.get(object_data.reminder_id), answered_at: updated_at }];
    },
  },
  'other-records': sheet(
    'object_type status object_data created_at updated_at id',
    (source) => records(source, { notIn: [...TYPES_WITH_A_SHEET, ...JSON_ONLY_TYPES] }),
    (row) => [row],
  ),
  readings: sheet(
    'local_date local_time metric entered_value entered_unit value unit tag source measured_at reading_id',
    STORED_ROWS.readings,
    ({ values, ...reading }) => {
      const local_time = slotOnClock(Date.parse(reading.measured_at), reading.utc_offset_minutes).time;
      return values.map((value) => ({ ...reading, ...value, local_time, unit: storedUnit(value.metric) }));
    },
  ),
  'daily-values': sheet('date metric value unit source by_source', STORED_ROWS['daily-values'], (day) => [
    { ...day, unit: storedUnit(day.metric) },
  ]),
  'device-records': sheet(
    'date metric kind value unit start end utc_offset_minutes source details',
    STORED_ROWS['device-records'],
    pointRows,
  ),
  workouts: {
    columns: Object.keys(Workout.shape),
    async *rows({ store, userId }) {
      yield await store.transaction((db) => listWorkouts(db, userId, {}));
    },
  },
  journal: sheet('date question yes provider import_id', STORED_ROWS.journal, (answer) => [answer]),
  imports: sheet(
    'created_at file_name status added duplicates skipped error undone_at id',
    STORED_ROWS.imports,
    (row) => [{ ...row, ...row.import_outcome }],
  ),
  connections: sheet('provider created_at', STORED_ROWS.connections, (row) => [row]),
};
