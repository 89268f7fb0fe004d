import { z } from 'zod';
import type { Handlers, Topic } from '#shared/bridge/contract.ts';
import { Occurrence, Reminder } from '#shared/reminders.ts';
import { changing } from '../bridge/broadcast.ts';
import type { Services } from '../services.ts';
import { address } from './trends.ts';

/** A change to `health` has main look again at what is due. */
const TOPICS: Topic[] = ['reminders', 'health'];

export const reminderHandlers = ({ api }: Services): Handlers['reminders'] => ({
  list: () => api.json('GET', address('/reminders'), z.array(Reminder)),
  add: changing(TOPICS, (reminder) => api.send('POST', address('/reminders'), reminder)),
  change: changing(TOPICS, ({ id, ...change }) => api.send('PATCH', address(`/reminders/${id}`), change)),
  remove: changing(TOPICS, ({ id }) => api.send('DELETE', address(`/reminders/${id}`))),
  history: ({ id, ...dates }) =>
    api.json('GET', address(`/reminders/${id}/history`, dates), z.array(Occurrence)),
  answer: changing(TOPICS, ({ id, ...answer }) =>
    api.send('PUT', address(`/reminders/${id}/answer`), answer),
  ),
});
