import { describe, expect, it } from 'vitest';
import { describeChange } from '#renderer/features/chat/describe-change.ts';
import { readQuestion, readReply } from '#renderer/features/chat/message-text.ts';
import { objectFor } from '#renderer/features/chat/workspace-link.ts';
import { formAnswerMessage, withContextNote } from '#shared/chat.ts';

describe('readReply', () => {
  it('turns lines that are only a bracketed label into buttons, once each', () => {
    const { fixedText, actions } = readReply({
      content: '[Context: the home page]\nPick one.\n[Sleep]\n  [ Diet ] \n[Sleep]\n[Stress]',
      interactive: { type: 'actions', actions: [{ id: 's', label: 'Stress', action: 'send' }] },
    });
    expect(fixedText).toBe('Pick one.');
    expect(actions.map(({ label }) => label)).toEqual(['Stress', 'Sleep', 'Diet']);
  });

  it.each(['See [this] too', '[CDC](https://example.test)', '- [x] Walk', '[ ]', '```\n[1, 2]\n```'])(
    'leaves %j as text',
    (content) => expect(readReply({ content })).toEqual({ fixedText: content, modelText: '', actions: [] }),
  );

  it('keeps the words of code, of a model and of a notice apart', () => {
    expect(readReply({ content: 'Saved. Good.', fixed_text: 'Saved.', model_text: 'Good.' })).toMatchObject({
      fixedText: 'Saved.',
      modelText: 'Good.',
    });
    expect(
      readReply({ content: 'Stopped.', notice: { kind: 'stopped', message: 'Stopped.' } }).fixedText,
    ).toBe('');
    expect(readReply({ content: 'Add it?', cards: [{ question: 'Add it?' }] }).fixedText).toBe('');
  });
});

describe('readQuestion', () => {
  const answer = withContextNote(
    formAnswerMessage('sleep', { bed_time: '23:00', _freeText: 'Noisy' }),
    'home',
  );

  it('drops the context note and nothing else', () => {
    expect(readQuestion(withContextNote('[Yes] *hi*', 'home'), [])).toEqual({ text: '[Yes] *hi*' });
  });

  it('labels the answers to a form, even when the form is no longer loaded', () => {
    const form = {
      id: 'sleep',
      title: 'Sleep',
      fields: [{ id: 'bed_time', label: 'Lights out' }],
      freeText: 'Notes',
    };
    const labels = (forms) => readQuestion(answer, forms).answers.map(({ label }) => label);
    expect(labels([form])).toEqual(['Lights out', 'Notes']);
    expect(labels([])).toEqual(['Bed time', 'Anything else?']);
  });
});

it.each([
  [{ view: 'plan_list' }, { type: 'plans' }],
  [{ left_pane_view: 'flags' }, { type: 'flags' }],
  [
    { view: 'plans', active_object: { type: 'plan', id: 'p' } },
    { type: 'plan', id: 'p' },
  ],
  [{ item: { id: 'i', mode: 'full' } }, { type: 'item', id: 'i' }],
  [{ item: { id: 'i', mode: 'card' }, active_object: { type: 'plan' }, view: 'elsewhere' }, undefined],
])('reply meta %j selects %j', (meta, object) => expect(objectFor(meta)).toEqual(object));

it.each([
  [
    {
      kind: 'add_entry',
      category: 'medications',
      data: { title: 'Lisinopril', dose: '10 mg', frequency: 'TBD' },
    },
    { name: 'Lisinopril', detail: '10 mg', offered: 'Add medication', done: 'Medication added' },
  ],
  [
    {
      kind: 'update_entry',
      category: 'medications',
      title: 'Metformin',
      fields: { dose: '1 g', start_date: null },
    },
    { name: 'Metformin', detail: 'Dose: 1 g; Start date: none', done: 'Medication updated' },
  ],
  [
    { kind: 'add_reading', reading: { values: [{ metric: 'weight', value: 170, unit: 'lb' }] } },
    { name: 'Weight', detail: '170 lb', done: 'Reading saved' },
  ],
])('puts a change into words (%#)', (change, words) => expect(describeChange(change)).toMatchObject(words));
