import { beforeAll, describe, expect, it } from 'vitest';
import { isHosted, useBackend } from '../support/use-backend.js';

const backend = useBackend();
/** Supabase Lite has no code for a failed check constraint. */
const CHECK_FAILED = isHosted ? 'SUP' : '23514';
let person;
const objects = () => person.supabase.from('object_store');
const tools = (columns = 'name:object_data->>name') => objects().select(columns).eq('object_type', 'tool');
const names = async (query) => (await query.throwOnError()).data.map(({ name }) => name);

beforeAll(async () => {
  person = await backend.signUp();
  const tool = (name, rank, status) => ({
    object_type: 'tool',
    status,
    object_data: { name, rank, on: rank > 1 },
  });
  await objects()
    .insert([tool('a', 1, 'active'), tool('b,(c)', 2, 'paused'), tool("d'; DROP TABLE x;--", 3, 'deleted')])
    .throwOnError();
});

describe('select', () => {
  it('filters, orders and pages', async () => {
    expect(
      await names(tools().neq('status', 'deleted').order('object_data->>rank', { ascending: false })),
    ).toEqual(['b,(c)', 'a']);
    expect(await names(tools().in('object_data->>name', ['b,(c)', 'z']))).toEqual(['b,(c)']);
    expect(await names(tools().not('status', 'in', '(paused,deleted)'))).toEqual(['a']);
    expect(await names(tools().order('object_data->>rank').range(1, 1))).toEqual(['b,(c)']);
    expect(await names(tools().is('object_data->>missing', null))).toHaveLength(3);
  });

  it('compares JSON fields as PostgreSQL does, and keeps text as text', async () => {
    expect(await names(tools().eq('object_data->>rank', '1'))).toEqual(['a']);
    // Supabase Lite takes this word for a boolean.
    if (!isHosted) expect(await names(tools().eq('object_data->>on', 'false'))).toEqual(['a']);
    const { data } = await tools('object_data->rank,object_data->>on').eq(
      'object_data->>name',
      "d'; DROP TABLE x;--",
    );
    expect(data).toEqual([{ rank: 3, on: 'true' }]);
  });

  it('counts, and gives the "no row" code', async () => {
    expect(
      (await objects().select('*', { count: 'exact', head: true }).eq('object_type', 'tool')).count,
    ).toBe(3);
    const missing = await person.supabase
      .from('user_profiles')
      .select('preferences')
      .eq('user_id', person.id)
      .single();
    expect(missing).toMatchObject({ status: 406, error: { code: 'PGRST116' } });
  });

  it('cuts a result at 1,000 rows', async () => {
    const rows = Array.from({ length: 600 }, () => ({
      object_type: 'chat_prompt',
      object_data: { tool_name: 'a' },
    }));
    for (const batch of [rows, rows]) await objects().insert(batch).throwOnError();
    const { data, count } = await objects()
      .select('id', { count: 'exact' })
      .eq('object_data->>tool_name', 'a');
    expect([data.length, count]).toEqual([1000, 1200]);
  });

  it('serves the metric catalog, read-only', async () => {
    const catalog = () => person.supabase.from('metric_catalog');
    expect((await catalog().select().eq('mapped_name', 'weight').single()).data.units).toContain('lb');
    expect((await catalog().insert({ mapped_name: 'x' })).error.code).toBe('42501');
  });
});

describe('writes', () => {
  it('upserts a profile, and only one of two writers wins a compare-and-swap', async () => {
    const { id, supabase } = await backend.signUp();
    const profiles = () => supabase.from('user_profiles');
    await profiles().upsert({ user_id: id, display_name: 'Sam Fictional' }, { onConflict: 'user_id' });
    const { data } = await profiles()
      .upsert({ user_id: id, preferences: { nickname: 'Sam' } })
      .select()
      .single();
    expect(data).toMatchObject({ display_name: 'Sam Fictional', preferences: { nickname: 'Sam' } });

    const swap = (nickname) =>
      profiles().update({ preferences: { nickname } }).eq('updated_at', data.updated_at).select();
    expect((await Promise.all([swap('A'), swap('B')])).flatMap((answer) => answer.data)).toHaveLength(1);
    expect((await profiles().insert({ user_id: id })).error.code).toBe('23505');
  });

  it('stores none of a batch with one bad row', async () => {
    const { error } = await objects().insert([
      { object_type: 'batch' },
      { object_type: 'batch', id: 'not-a-uuid' },
    ]);
    expect(error.code).toBe('22P02');
    expect((await objects().select().eq('object_type', 'batch')).data).toEqual([]);
  });

  it('adds and removes a service connection', async () => {
    const connections = () => person.supabase.from('service_connections');
    await connections().upsert({ user_id: person.id, provider: 'whoop' }).throwOnError();
    expect((await connections().delete().eq('provider', 'whoop').select('provider')).data).toEqual([
      { provider: 'whoop' },
    ]);
    expect((await connections().insert({ provider: 'unknown' })).error.code).toBe(CHECK_FAILED);
  });

  it('refuses a status that does not exist, and a change of type', async () => {
    const { id } = (await objects().insert({ object_type: 'flag' }).select().single()).data;
    expect((await objects().update({ status: 'invented' }).eq('id', id)).error.code).toBe(CHECK_FAILED);
    expect((await objects().update({ object_type: 'tool' }).eq('id', id)).error.code).toBe('23514');
  });

  it.each([
    ['plan', 'draft', 'active', true],
    ['plan', 'draft', 'completed', false],
    ['plan', 'active', 'draft', false],
    ['plan', 'completed', 'canceled', false],
    ['plan', 'canceled', 'active', false],
    ['flag', 'active', 'acknowledged', true],
    ['flag', 'active', 'archived', true],
    ['flag', 'acknowledged', 'active', false],
    ['flag', 'archived', 'acknowledged', false],
  ])('%s from %s to %s is allowed: %s', async (object_type, from, to, allowed) => {
    const { id } = (await objects().insert({ object_type, status: from }).select().single()).data;
    const { error } = await objects().update({ status: to }).eq('id', id);
    expect(error?.code).toBe(allowed ? undefined : '23514');
    expect((await objects().select().eq('id', id).single()).data.status).toBe(allowed ? to : from);
  });
});

const BEYOND_THE_EMBEDDED_SUBSET = [
  ['no session', () => backend.client().from('object_store').select(), '42501'],
  ['an unknown column', () => objects().select('secret'), 'PGRST204'],
  ['a join', () => objects().select('*,user_profiles(*)'), 'PGRST100'],
  ['an or filter', () => objects().select().or('status.eq.a,status.eq.b'), 'PGRST100'],
  ['SQL as a column', () => objects().select().order('id;select'), 'PGRST100'],
  ['a delete without a filter', () => objects().delete(), '21000'],
  ['a function', () => person.supabase.rpc('anything'), 'PGRST125'],
];

it.each([
  ['the sessions table', () => person.supabase.from('auth_sessions').select(), 'PGRST205'],
  [
    'data that is not an object',
    () => objects().insert({ object_type: 'tool', object_data: 3 }),
    CHECK_FAILED,
  ],
  ...(isHosted ? [] : BEYOND_THE_EMBEDDED_SUBSET),
])('refuses %s', async (_name, query, code) => {
  expect((await query()).error.code).toBe(code);
});
