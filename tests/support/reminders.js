import { DAY_MS, MINUTE_MS } from '#shared/dates.ts';

/** A medicine whose daily reminder came due for the third time five minutes ago, on a clock in UTC. */
export async function addOverdueReminder({ api, supabase }, medication_name) {
  const entry_id = (await api('POST', '/health/medications', { medication_name, dose: '10 mg' })).body.id;
  const due = Date.now() - 5 * MINUTE_MS;
  const onClock = (instant) => new Date(instant).toISOString().slice(0, 16);
  const [date, time] = onClock(due).split('T');
  const stretch = { times: [time], days: [0, 1, 2, 3, 4, 5, 6], after: onClock(due - 2.5 * DAY_MS) };
  const { data } = await supabase
    .from('object_store')
    .insert({ object_type: 'reminder', object_data: { target: { entry_id }, stretches: [stretch] } })
    .select('id')
    .single();
  return { id: data.id, entry_id, slot: { date, time } };
}
