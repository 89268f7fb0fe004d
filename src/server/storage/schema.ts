import type { ColumnType, Kysely } from 'kysely';
import type { MetricName } from '#shared/metrics.ts';
import type { Reading } from '#shared/readings.ts';

export type JsonObject = Record<string, unknown>;
/** Written as text and read as a value. */
type Json<Value = JsonObject> = ColumnType<Value, string, string>;

export const JSON_COLUMNS: readonly string[] = ['object_data', 'preferences', 'units'];

/** Instants are ISO 8601 text in UTC, so they sort as text. */
export interface Schema {
  user_profiles: {
    user_id: string;
    display_name: string | null;
    avatar_url: string | null;
    preferences: Json;
    updated_at: string;
  };
  object_store: {
    id: string;
    object_type: string;
    user_id: string;
    subject_id: string;
    status: string;
    object_data: Json;
    created_at: string;
    updated_at: string;
  };
  metric_catalog: { mapped_name: string; display_name: string; units: Json<string[]> };
  service_connections: { user_id: string; provider: string; created_at: string };
  samples: {
    /** Shared by the values of one reading, such as the two of a blood pressure. */
    reading_id: string;
    metric: MetricName;
    user_id: string;
    /** In the metric's stored unit. */
    value: number;
    entered_value: number;
    entered_unit: string;
    measured_at: string;
    /** Where the person was at the time, so that later travel does not move the reading. */
    utc_offset_minutes: number;
    local_date: string;
    source: string;
    tag: NonNullable<Reading['tag']> | null;
  };
  daily_values: { user_id: string; metric: MetricName; date: string; value: number; source: string };
}

export type Db = Kysely<Schema>;
