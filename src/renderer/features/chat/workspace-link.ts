import type { ActiveObject } from '#renderer/lib/active-object.ts';
import type { ReplyMeta } from '#shared/chat.ts';

const MAX_ID_LENGTH = 100;
const VIEWS = ['home', 'plans', 'health', 'flags', 'profile'] as const;

/** Tells the coach what the left pane is showing. */
export function contextNote(active: ActiveObject | null): string | undefined {
  if (!active) return undefined;
  const shown =
    'id' in active ? `${active.type} ${active.id.slice(0, MAX_ID_LENGTH)}` : `the ${active.type} page`;
  return `The user is viewing ${shown}`;
}

/** Where a reply sends the left pane. The most specific wish wins. */
export function objectFor({
  item,
  active_object,
  left_pane_view,
  view,
}: ReplyMeta): ActiveObject | undefined {
  if (item?.mode === 'full') return { type: 'item', id: item.id };
  if (active_object?.type === 'plan' && active_object.id) return { type: 'plan', id: active_object.id };
  const name = left_pane_view ?? view;
  const type = name === 'plan_list' ? 'plans' : VIEWS.find((known) => known === name);
  return type && { type };
}
