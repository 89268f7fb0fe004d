/** Writes rows straight to the data store, as another client would. Returns their ids. */
export async function insertObjects({ supabase }, object_type, objects) {
  const rows = objects.map(({ status = 'active', ...object_data }) => ({ object_type, status, object_data }));
  const { data } = await supabase.from('object_store').insert(rows).select().throwOnError();
  return data.map(({ id }) => id);
}
