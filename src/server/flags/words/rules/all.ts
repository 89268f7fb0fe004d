import type { Rule } from '../rule.ts';
import { BELLY_RULES } from './belly.ts';
import { BRAIN_RULES } from './brain.ts';
import { BREATHING_RULES } from './breathing.ts';
import { HEART_RULES } from './heart.ts';
import { INFECTION_RULES } from './infection.ts';
import { INJURY_RULES } from './injury.ts';
import { METABOLIC_RULES } from './metabolic.ts';
import { MIND_RULES } from './mind.ts';
import { PREGNANCY_RULES } from './pregnancy.ts';
import { SLOW_CHANGE_RULES } from './slow-changes.ts';

export const RULES: Rule[] = [
  ...HEART_RULES,
  ...BREATHING_RULES,
  ...BRAIN_RULES,
  ...INFECTION_RULES,
  ...METABOLIC_RULES,
  ...BELLY_RULES,
  ...INJURY_RULES,
  ...PREGNANCY_RULES,
  ...MIND_RULES,
  ...SLOW_CHANGE_RULES,
].sort((a, b) => a.id.localeCompare(b.id));
