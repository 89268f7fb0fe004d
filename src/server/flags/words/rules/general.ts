import type { Rule } from '../rule.ts';
import {
  type Sign,
  all,
  atLeast,
  being,
  extreme,
  inSomeoneElse,
  no,
  notBeing,
  severe,
  sudden,
  unexplained,
} from '../signs.ts';
import {
  BREATHLESS,
  BRING_MEDICINES,
  FAINT,
  NOTHING_BY_MOUTH,
  NOTHING_BY_MOUTH_FOR_OTHER,
} from './common.ts';

const SIGNS_OF_SHOCK: Sign[] = [
  FAINT,
  BREATHLESS,
  ['cold_sweat', 'pallor', 'mottled'],
  ['palpitations', 'very_fast_pulse'],
  ['confused', 'drowsy', 'acting_oddly'],
  ['doom', 'very_unwell', 'alarmed'],
  severe('pain'),
  ['bleeding', 'rectal_blood', 'bloody_urine'],
  ['low_pressure', 'no_urine'],
  ['fast_breathing', 'very_fast_breathing'],
  ['high_fever', being('persistent')('vomiting')],
];

export const GENERAL_RULES: Rule[] = [
  {
    id: 'R33',
    heading: 'New confusion, or sudden severe pain',
    why: 'New confusion or unusual drowsiness needs emergency care, whatever the cause.',
    steps: ['Ask someone to stay with you.', BRING_MEDICINES],
    stepsForOther: ['Note when they were last themselves.', NOTHING_BY_MOUTH_FOR_OTHER, BRING_MEDICINES],
    warningSigns: ['New confusion or odd behavior', 'Hard to wake', 'Sudden, severe pain anywhere'],
    source: 'ACEP',
    lastResort: true,
    branches: [
      {
        action: '911',
        when: [
          unexplained('disoriented', inSomeoneElse('hard_to_wake')),
          sudden('confused', inSomeoneElse('acting_oddly')),
          all(unexplained('confused'), [
            'drowsy',
            'jaundice',
            'hallucinating',
            'acting_oddly',
            'vomiting',
            'unsteady',
            'speechless',
            FAINT,
          ]),
          inSomeoneElse(unexplained(notBeing('mild')('confused'))),
          all('alarmed', [
            unexplained('confused'),
            'fainted',
            'speechless',
            inSomeoneElse('drowsy', 'acting_oddly'),
          ]),
          all('jaundice', 'drowsy'),
          all('very_high_pressure', [severe('head_pain'), 'vision_changed', 'confused', 'breathless']),
        ],
      },
      {
        action: 'ER',
        unconfirmed: true,
        when: all(atLeast(3, ...SIGNS_OF_SHOCK), no('exercise')),
        why: 'Several worrying signs at once need emergency care, whatever the cause.',
      },
      {
        action: 'ER',
        when: [
          all('alarmed', unexplained(severe('pain')), no('exercise')),
          all(sudden(severe('pain')), no(being('on_effort')('back_pain'))),
          all(unexplained(extreme('pain')), no('exercise', 'migraines', 'period')),
        ],
        why: 'Pain this sudden or severe needs emergency care, whatever the cause.',
        steps: [NOTHING_BY_MOUTH, BRING_MEDICINES],
      },
    ],
  },
];
