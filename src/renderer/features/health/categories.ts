import {
  Activity,
  CalendarHeart,
  Leaf,
  Pill,
  Scissors,
  ShieldAlert,
  Stethoscope,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import type { EntryCategory, HealthItem } from '#shared/health.ts';
import type { FieldName } from './fields.ts';

export const HEADINGS: Record<HealthItem['category'], { title: string; icon: LucideIcon }> = {
  conditions: { title: 'Conditions', icon: Stethoscope },
  medications: { title: 'Medications', icon: Pill },
  supplements: { title: 'Supplements', icon: Leaf },
  health_events: { title: 'Health Events', icon: CalendarHeart },
  allergies: { title: 'Allergies', icon: ShieldAlert },
  procedures: { title: 'Procedures', icon: Scissors },
  family_history: { title: 'Family History', icon: UsersRound },
  vitals: { title: 'Vitals', icon: Activity },
};

interface Category {
  /** The fields that an entry offers to fill in. Any other field shows once it has a value. */
  fields: FieldName[];
  example: string;
  empty: string;
}

const DOSED: FieldName[] = ['dose', 'frequency', 'start_date', 'reason', 'description'];

export const CATEGORIES: Record<EntryCategory, Category> = {
  conditions: {
    fields: ['severity_rating', 'start_date', 'description', 'backstory', 'treatments'],
    example: 'Asthma',
    empty: 'No conditions yet. Add anything you live with or are being treated for.',
  },
  medications: {
    fields: DOSED,
    example: 'Lisinopril',
    empty: 'No medications yet. Include the ones you buy without a prescription.',
  },
  supplements: {
    fields: DOSED,
    example: 'Vitamin D',
    empty: 'No supplements yet. Vitamins and herbs can interact with medications too.',
  },
  health_events: {
    fields: ['event_type', 'dates', 'severity_rating', 'description', 'treatments', 'outcome'],
    example: 'Sprained ankle',
    empty: 'No health events yet. Injuries, illnesses and hospital stays belong here.',
  },
  allergies: {
    fields: ['severity_rating', 'reaction', 'start_date', 'description'],
    example: 'Penicillin',
    empty: 'No allergies yet. Hale checks your medications against the ones you add.',
  },
  procedures: {
    fields: ['dates', 'description', 'outcome'],
    example: 'Appendectomy',
    empty: 'No procedures yet. Add operations, screenings and other procedures.',
  },
  family_history: {
    fields: ['relative', 'description'],
    example: 'Type 2 diabetes',
    empty: 'No family history yet. Add conditions that run in your family.',
  },
};
