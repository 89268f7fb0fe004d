import type { Rule } from '../rule.ts';
import {
  DAYS,
  type Sign,
  all,
  atLeast,
  being,
  extreme,
  inSomeoneElse,
  lasting,
  no,
  notBeing,
  oneSided,
  severe,
  sudden,
  unexplained,
  within,
} from '../signs.ts';
import { BREATHLESS, CPR, FAINT, LIMB_WEAK, ONE_LEG_SWOLLEN, SWEATING } from './common.ts';

const CHEST_DISCOMFORT: Sign = [
  'rib_pressure',
  'chest_pain',
  'chest_burning',
  'chest_odd',
  all('chest_sore', no('chest_exercise', 'cough')),
];
const SPREAD: Sign = [
  [
    'arm_radiating',
    'jaw_radiating',
    'neck_radiating',
    'back_radiating',
    'shoulder_radiating',
    'jaw_pain',
    'jaw_pressure',
    'arm_numb',
    'arm_tingling',
  ],
  oneSided('arm_pain', 'arm_pressure'),
  all(['arm_pain', 'neck_pain', 'upper_back_pain', 'shoulder_pain'], no('chest_exercise')),
];
const COMPANION: Sign = [SPREAD, SWEATING, BREATHLESS, FAINT, 'nausea', 'dizzy', 'doom'];
/** Comes with effort and is not said to linger or to be getting worse. */
const ONLY_ON_EFFORT: Sign = notBeing(
  'at_rest',
  'worsening',
  'sudden',
  'extreme',
  'on_touch',
)(
  being('eased_by_rest')(CHEST_DISCOMFORT),
  notBeing('persistent', 'severe')(being('with_each_effort')('chest_pain')),
);
/** Chest pain with an everyday cause gets a question, unless it is sudden, severe or has company. */
const EVERYDAY_CHEST_PAIN: Sign = notBeing(
  'sudden',
  'extreme',
  'at_rest',
)(
  being('on_touch', 'on_coughing', 'fleeting')('chest_pain'),
  notBeing('severe')(all('chest_pain', ['chest_exercise', 'congested'], no('heart_disease'))),
);
const CHEST_RED: Sign = [
  all(CHEST_DISCOMFORT, COMPANION, [no(ONLY_ON_EFFORT), 'cold_sweat', FAINT]),
  all('chest_sore', ['cold_sweat', 'arm_radiating', 'jaw_pain', BREATHLESS], no('cough')),
  all('chest_pain', no(ONLY_ON_EFFORT, EVERYDAY_CHEST_PAIN)),
  severe('chest_pressure'),
  all(CHEST_DISCOMFORT, ['pallor', 'heart_disease', 'palpitations'], no(ONLY_ON_EFFORT, EVERYDAY_CHEST_PAIN)),
  severe(notBeing('explained')('chest_burning')),
];
const UPPER_BODY: Sign = unexplained(
  'jaw_pain',
  'jaw_pressure',
  oneSided('arm_pain', 'arm_pressure', 'arm_numb', 'arm_tingling'),
  'arm_radiating',
  'upper_back_pressure',
);
const NEARBY: Sign = unexplained(
  'neck_pain',
  'neck_pressure',
  'shoulder_pain',
  'arm_pain',
  'arm_pressure',
  'upper_back_pain',
  'upper_belly_pain',
  'upper_belly_pressure',
  'upper_belly_burning',
  'indigestion',
);
const TRUNK_PAIN: Sign = ['chest_pain', 'upper_back_pain', 'belly_pain'];
const RACING: Sign = ['palpitations', all('very_fast_pulse', no('exercise'))];

const REST = {
  steps: [
    'Stop what you are doing and sit down.',
    'Unlock the door so that help can get in.',
    'Ask the dispatcher before taking aspirin.',
  ],
  stepsForOther: ['Have them stop and sit down.', 'Ask the dispatcher before giving aspirin.', CPR],
};
const CHEST_WARNINGS = [
  'Chest pain or pressure at rest, or that does not ease',
  'Pain spreading to the arm, jaw, neck or back',
  'Cold sweat, nausea, faintness or shortness of breath with it',
];

export const HEART_RULES: Rule[] = [
  {
    id: 'R01',
    heading: 'Chest pain or pressure',
    why: 'Chest discomfort like this needs emergency care, even if it has eased.',
    ...REST,
    warningSigns: CHEST_WARNINGS,
    source: 'MP-heartattack',
    evenIfOver: true,
    branches: [
      {
        action: '911',
        when: [all(CHEST_RED, within(12)(CHEST_DISCOMFORT, 'chest_sore')), within(12)('heart_attack_named')],
      },
      {
        action: 'TODAY',
        when: within(3 * DAYS)(CHEST_RED),
        why: 'Chest discomfort in the last three days should be checked today, even though it has passed.',
        steps: ['Hold off on exercise until it has been checked.'],
      },
    ],
  },
  {
    id: 'R02',
    heading: 'Upper-body discomfort with sweating, nausea or breathlessness',
    why: 'Together these signs need emergency care, even without chest pain.',
    ...REST,
    warningSigns: [
      'New discomfort in the jaw, neck, arm, upper back or upper belly, with a cold sweat, nausea, faintness or shortness of breath',
      'Sudden shortness of breath at rest with sweating or exhaustion',
    ],
    source: 'AHA-MI',
    branches: [
      {
        action: '911',
        when: [
          all(UPPER_BODY, [
            SWEATING,
            BREATHLESS,
            FAINT,
            'doom',
            all(['nausea', 'dizzy'], no('exercise', 'injured')),
          ]),
          all(NEARBY, ['cold_sweat', BREATHLESS, 'doom', atLeast(2, SWEATING, 'nausea', 'dizzy')]),
          all(
            SWEATING,
            ['pallor', 'discolored', 'doom', 'fast_breathing'],
            ['nausea', 'dizzy', 'exhausted'],
            no('fever', 'diarrhea', 'glucose_low', 'exercise'),
          ),
          all(
            ['indigestion', 'upper_belly_pain', 'upper_back_pain'],
            ['jaw_radiating', 'arm_radiating', 'jaw_pain'],
            no('exercise', 'injured'),
          ),
          all(NEARBY, SWEATING, ['pallor', 'over_fifty', 'heart_disease', 'diabetes', 'exhausted']),
          all('jaw_pain', oneSided('arm_pain', 'arm_radiating')),
          all(BREATHLESS, ['cold_sweat', 'doom', all(SWEATING, 'nausea')]),
          all(being('sudden', 'at_rest')('breathless'), [SWEATING, 'exhausted']),
        ],
      },
    ],
  },
  {
    id: 'R07',
    heading: 'Sudden, severe or tearing pain in the chest, back or belly',
    why: 'Pain that starts this abruptly needs emergency care.',
    steps: ['Stop what you are doing and keep still.', 'Do not take aspirin.'],
    stepsForOther: ['Keep them still.', 'Do not give aspirin.', CPR],
    warningSigns: [
      'Abrupt, severe pain in the chest, upper back or belly',
      'Pain that feels like tearing or ripping',
      'Fainting or weakness on one side with the pain',
    ],
    source: 'AORTA',
    branches: [
      {
        action: '911',
        when: [
          ['chest_tearing', 'upper_back_tearing', 'belly_tearing'],
          being('sudden', 'severe', 'extreme')('back_tearing'),
          all('tearing', [TRUNK_PAIN, sudden('back_pain')], 'pain'),
          sudden(severe('chest_pain', 'upper_back_pain')),
          all(being('sudden', 'severe', 'extreme')(TRUNK_PAIN, 'back_pain'), [
            'fainted',
            'aneurysm',
            'low_pressure',
            oneSided(LIMB_WEAK),
          ]),
          all(sudden(severe(TRUNK_PAIN, 'back_pain')), [FAINT, 'cold_sweat']),
          all('belly_pulsing', [TRUNK_PAIN, 'back_pain']),
        ],
      },
    ],
  },
  {
    id: 'R08',
    heading: 'Not responding or not breathing',
    why: 'Someone who cannot be woken, or is not breathing normally, needs help within minutes.',
    steps: [
      'If they are not breathing or only gasping, push hard and fast on the center of the chest. The dispatcher will guide you.',
      'Send someone for a defibrillator (AED) if one is near.',
      'If they are breathing, roll them onto their side.',
    ],
    warningSigns: ['Cannot be woken', 'Not breathing, or only gasping'],
    source: 'ACEP',
    branches: [
      {
        action: '911',
        when: [
          inSomeoneElse('unresponsive'),
          notBeing('usual')('unresponsive'),
          all('not_breathing', no('breathing_pauses', 'snoring')),
        ],
      },
    ],
  },
  {
    id: 'R09',
    heading: 'Fainting or a racing heart, with a danger sign',
    why: 'Fainting or an unusual heartbeat in these circumstances needs emergency care, even if it has passed.',
    steps: ['Lie down, or sit if breathing is easier that way.', 'Do not exercise or stay alone.'],
    stepsForOther: ['Have them lie down, or sit if breathing is easier that way.', CPR],
    warningSigns: [
      'Fainting during exercise or while lying down',
      'Fainting with chest pain, a racing heart, shortness of breath or bleeding',
      'A racing or uneven heartbeat with chest pain, shortness of breath or nearly fainting',
    ],
    evenIfOver: true,
    branches: [
      {
        action: '911',
        when: [
          being('on_effort', 'lying_down', 'at_rest')('fainted'),
          all('fainted', [
            'chest_pain',
            RACING,
            'breathless',
            'bleeding',
            'pregnant',
            'heart_disease',
            'low_pressure',
          ]),
          within(DAYS)(all(RACING, ['chest_pain', BREATHLESS, FAINT])),
          all(being('persistent', 'sudden', 'at_rest')(RACING), 'dizzy'),
          all(
            'very_fast_pulse',
            ['palpitations', being('at_rest')('very_fast_pulse')],
            ['dizzy', 'alarmed', being('persistent')('palpitations')],
          ),
          sudden('fainted'),
          inSomeoneElse(within(1)(notBeing('over', 'usual')('fainted'))),
          all('fainted', 'exercise'),
          being('persistent')('fainted'),
          'defibrillator_fired',
        ],
      },
    ],
  },
  {
    id: 'Y01',
    heading: 'One swollen or painful leg',
    why: 'One leg that is newly swollen, warm or tender should be examined today.',
    steps: ['Do not massage the leg or train on it.'],
    warningSigns: ['Shortness of breath', 'Chest pain', 'Coughing blood', 'Fainting'],
    source: 'MP-deepveinthrombosis',
    branches: [
      {
        action: 'TODAY',
        when: [
          ONE_LEG_SWOLLEN,
          all(notBeing('both_sides')('calf_pain'), ['immobile', 'recent_surgery', 'earlier_clot']),
        ],
      },
    ],
  },
  {
    id: 'Y02',
    heading: 'Chest discomfort with effort',
    why: 'Chest discomfort that comes with effort should be checked today, even if rest clears it.',
    steps: ['Pause training until it has been checked.'],
    warningSigns: CHEST_WARNINGS,
    source: 'CG95',
    evenIfOver: true,
    branches: [
      {
        action: 'TODAY',
        when: all(ONLY_ON_EFFORT, no(all('chest_exercise', being('on_touch')('chest_pain')))),
      },
    ],
  },
  {
    id: 'Y03',
    heading: 'A faint or an irregular heartbeat',
    why: 'A faint, or a heartbeat that keeps feeling uneven, should be checked soon.',
    steps: ['Avoid hard exercise, heights and swimming alone until then.'],
    warningSigns: [
      'Fainting during exercise or while lying down',
      'Chest pain or shortness of breath',
      'A racing heart with faintness',
    ],
    source: 'MP-fainting',
    evenIfOver: true,
    branches: [
      {
        action: '48H',
        when: [
          'fainted',
          'rhythm_alert',
          notBeing('on_effort', 'explained')(
            being('persistent', 'usual', 'at_rest')('palpitations'),
            lasting(2 * DAYS)('palpitations'),
          ),
        ],
      },
    ],
  },
  {
    id: 'Y04',
    heading: 'New breathlessness or swollen ankles',
    why: 'Breathlessness with little effort or when lying flat, or swelling of both ankles, should be checked today.',
    steps: ['Pause training until it has been checked.'],
    warningSigns: ['Shortness of breath at rest', 'Chest pain', 'Blue or gray lips', 'Pink, frothy spit'],
    branches: [
      {
        action: 'TODAY',
        when: [
          being('lying_down')('breathless'),
          all(being('new', 'worsening')('breathless'), no('exercise')),
          all('breathless', ['heart_disease', 'ankle_swollen', 'leg_swollen'], no('exercise')),
          all(
            unexplained(being('both_sides')('ankle_swollen', 'leg_swollen')),
            no('injured', 'immobile', 'pregnant'),
          ),
          all(extreme('breathless'), no('exercise')),
        ],
      },
    ],
  },
];
