import { MINUTE_MS } from '#shared/dates.ts';

/** Stores messages an hour apart, the last one a minute ago. */
export async function seedConversation({ supabase }, messages) {
  const rows = messages.map(({ id = crypto.randomUUID(), ...object_data }, index) => ({
    id,
    object_type: 'conversation',
    object_data,
    created_at: new Date(Date.now() - (1 + 60 * (messages.length - 1 - index)) * MINUTE_MS).toISOString(),
  }));
  await supabase.from('object_store').insert(rows).throwOnError();
}

/** The chat that a page shows, as a person uses it. */
export function chatOn(page) {
  const log = page.getByRole('log', { name: 'Messages' });
  const box = page.getByRole('textbox', { name: 'Message', exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  return {
    log,
    box,
    button,
    scroller: page.getByRole('region', { name: 'Conversation' }),
    questions: log.getByRole('article', { name: 'You' }),
    replies: log.getByRole('article', { name: 'Hale' }),
    typing: log.getByRole('img', { name: 'Hale is typing' }),
    /** Sends a message and waits for the end of its turn. */
    async say(text) {
      await box.fill(text);
      await box.press('Enter');
      await button('Send').waitFor();
    },
  };
}
