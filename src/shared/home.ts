import { z } from 'zod';

export const CHECKLIST_CACHE_MS = 60_000;

export const ItemData = z.object({
  slug: z.string().catch(''),
  title: z.string().catch('Untitled'),
  description: z.string().catch(''),
  render: z
    .object({ type: z.enum(['route', 'component', 'dynamic']), value: z.string().catch('') })
    .catch({ type: 'dynamic', value: '' }),
  mode_hint: z.string().optional().catch(undefined),
});
export type ItemData = z.infer<typeof ItemData>;

export const Item = ItemData.extend({ id: z.string() });
export type Item = z.infer<typeof Item>;

const route = (value: string) => ({ render: { type: 'route', value } }) as const;
const exercise = (value: string) => ({ render: { type: 'component', value }, mode_hint: 'full' }) as const;

/** In the checklist's order. */
export const BUILT_IN_ITEMS: ItemData[] = [
  {
    slug: 'assistant',
    title: 'Select Your AI Assistant',
    description: 'Gentle, exacting or somewhere between: pick the voice you will want to hear from.',
    ...route('/main/assistant'),
  },
  {
    slug: 'plans',
    title: 'Make a Plan',
    description: 'Choose one thing to work on, and give it a target you can measure.',
    ...route('/main/plans'),
  },
  {
    slug: 'health',
    title: 'Your Medical History',
    description: 'List your conditions, medications and supplements, so that advice fits you.',
    ...route('/main/health'),
  },
  {
    slug: 'profile',
    title: 'Your Story',
    description: 'Say who you are and what you like to be called.',
    ...route('/main/profile'),
  },
  {
    slug: 'wearables',
    title: 'Track Your Wearable Data',
    description: 'Bring in your sleep, steps and heart rate from the devices you already wear.',
    ...route('/main/wearables'),
  },
  {
    slug: 'future_self',
    title: 'Design Your Future Self',
    description: 'Picture the life you want your health for, then find the first step toward it.',
    ...exercise('future_self'),
  },
  {
    slug: 'weekly_routine',
    title: 'Design Your Weekly Routine',
    description: 'Give sleep, movement, meals and rest a place in the week you really have.',
    ...exercise('weekly_routine'),
  },
];

/** The checklist as it is stored. It names its items by slug. */
export const ChecklistData = z.object({
  slug: z.literal('home'),
  title: z.string(),
  kind: z.string(),
  layout: z.string(),
  items: z.array(z.string()),
});

export const HOME_CHECKLIST: z.infer<typeof ChecklistData> = {
  slug: 'home',
  title: 'Welcome',
  kind: 'explicit',
  layout: 'cards',
  items: BUILT_IN_ITEMS.map(({ slug }) => slug),
};

export const Checklist = z.object({ title: z.string(), items: z.array(Item) });
export type Checklist = z.infer<typeof Checklist>;

/** Stands in when the stored one cannot be read. Its items go by their slugs. */
export const DEFAULT_CHECKLIST: Checklist = {
  title: HOME_CHECKLIST.title,
  items: BUILT_IN_ITEMS.map((item) => ({ ...item, id: item.slug })),
};

/** How far the person is with each built-in item, by slug. */
export const HomeProgress = z.record(z.string(), z.enum(['todo', 'started', 'done']));
export type HomeProgress = z.infer<typeof HomeProgress>;
