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
import {
  BREATHLESS,
  BRING_MEDICINES,
  FAINT,
  LIMB_NUMB,
  LIMB_WEAK,
  NOTHING_BY_MOUTH,
  NOTHING_BY_MOUTH_FOR_OTHER,
} from './common.ts';

const FACE: Sign = ['face_droop', 'face_paralyzed', 'face_weak', 'face_numb'];
const ARM: Sign = ['arm_weak', 'arm_paralyzed', 'arm_numb', 'hand_weak', 'hand_paralyzed'];
const LEG: Sign = ['leg_weak', 'leg_paralyzed', 'leg_numb', 'foot_weak'];
const SIGHT: Sign = ['vision_lost', 'double_vision'];
const ORDINARY_CAUSE: Sign = [
  'exercise',
  'chest_exercise',
  'injured',
  'back_pain',
  'shoulder_pain',
  'joint_pain',
];
const STROKE: Sign = [
  'stroke_named',
  all(
    unexplained(notBeing('on_touch', 'on_effort')('side_pressure', 'side_odd', 'side_tingling')),
    no('pain', 'exercise', 'chest_pressure', 'congested'),
  ),
  unexplained('face_droop', 'face_paralyzed', 'side_weak', 'side_paralyzed', 'side_numb'),
  unexplained(being('one_sided', 'sudden')('face_numb', 'face_weak')),
  all(unexplained('speech_trouble'), [no('intoxicated'), FACE, ARM, LEG]),
  sudden('speechless', notBeing('explained', 'both_sides')(ARM, oneSided(LEG, 'hand_numb', 'side_tingling'))),
  all(
    unexplained(oneSided(ARM, 'leg_weak', 'leg_paralyzed'), notBeing('both_sides')('arm_paralyzed')),
    no(ORDINARY_CAUSE),
  ),
  all(
    oneSided(FACE, ARM, LEG, 'face_tingling'),
    atLeast(2, unexplained(FACE, 'face_tingling'), unexplained(ARM, 'hand_numb'), unexplained(LEG)),
  ),
  all(unexplained(FACE, ARM), ['speechless', 'confused', SIGHT, 'unsteady']),
  all(sudden('unsteady'), no('exercise', 'intoxicated', 'injured')),
  all(unexplained('unsteady'), [SIGHT, sudden('dizzy', 'head_pain')]),
  sudden('vision_lost'),
  all(oneSided('face_odd', 'face_tingling', 'face_pressure'), [
    ARM,
    'arm_odd',
    'arm_pressure',
    'speechless',
    'drooling',
    'confused',
    sudden('face_odd'),
    inSomeoneElse('face_odd'),
  ]),
  all(unexplained('arm_odd', 'leg_odd', 'arm_tingling', 'face_tingling', 'hand_numb'), [
    'confused',
    'speechless',
    SIGHT,
    'unsteady',
  ]),
  all(['face_odd', 'mouth_odd', 'mouth_numb', 'drooling'], unexplained(ARM, 'speechless')),
  all(unexplained(oneSided('paralyzed')), no(ORDINARY_CAUSE, 'pain')),
  all(sudden(oneSided('arm_pressure', 'arm_odd', 'leg_pressure')), no(ORDINARY_CAUSE)),
];
const HEAD_BLOW: Sign = ['head_blow', 'head_injured'];
const TRAUMA: Sign = ['fall', 'high_fall', 'crash', 'neck_injured', HEAD_BLOW];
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
const SEIZURE: Sign = notBeing('usual')('seizure');

export const BRAIN_RULES: Rule[] = [
  {
    id: 'R03',
    heading: 'Sudden weakness, numbness, or a change in speech or sight',
    why: 'These signs need emergency care at once, even if they have passed.',
    steps: ['Note the time it began.', NOTHING_BY_MOUTH, 'Do not take aspirin.'],
    stepsForOther: [
      'Note the time it began, or when they were last well.',
      NOTHING_BY_MOUTH_FOR_OTHER,
      'Do not give aspirin.',
    ],
    warningSigns: [
      'A drooping face',
      'Weakness or numbness on one side',
      'Slurred or jumbled speech',
      'Sudden loss of sight or balance',
    ],
    source: 'MP-stroke',
    evenIfOver: true,
    branches: [
      { action: '911', when: within(DAYS)(STROKE) },
      {
        action: 'NOW',
        when: STROKE,
        why: 'These signs need a clinician now, even though they were days ago.',
        steps: ['Do not drive until a clinician says so.'],
      },
    ],
  },
  {
    id: 'R17',
    heading: 'A sudden, severe headache',
    why: 'A headache like this needs emergency care, even if it has eased.',
    steps: [
      'Stop what you are doing and note the time it began.',
      'Do not take aspirin or other painkillers while you wait.',
    ],
    stepsForOther: [
      'Keep them still and note the time it began.',
      'Do not give aspirin or other painkillers.',
    ],
    warningSigns: [
      'An extremely severe headache that peaked within a minute',
      'A headache with confusion, fainting, weakness or loss of sight',
    ],
    source: 'MP-headache',
    evenIfOver: true,
    branches: [
      {
        action: '911',
        when: [
          'thunderclap',
          sudden(severe('head_pain')),
          all(extreme('head_pain'), [no('migraines'), 'neck_stiff']),
          all(
            ['head_pain'],
            [
              'confused',
              'fainted',
              'vision_lost',
              'double_vision',
              'seizure',
              'hard_to_wake',
              'unequal_pupils',
              oneSided(LIMB_WEAK),
            ],
          ),
          all(sudden('head_pain'), ['neck_stiff', 'vomiting']),
          all(severe('head_pain'), ['very_high_pressure', 'aneurysm']),
        ],
      },
    ],
  },
  {
    id: 'R18',
    heading: 'A head or spine injury with a danger sign',
    why: 'An injury like this needs emergency care, even if it seems minor now.',
    steps: [
      'Do not stay alone.',
      'If your neck or back hurts, keep still until help comes.',
      BRING_MEDICINES,
    ],
    stepsForOther: [
      'Do not move them if their neck or back may be hurt.',
      'Keep watching their breathing and how alert they are.',
      BRING_MEDICINES,
    ],
    warningSigns: [
      'A blow to the head with passing out, vomiting, confusion or a growing headache',
      'Any blow to the head while on a blood thinner',
      'Weakness or numbness after a neck or back injury',
    ],
    source: 'MP-headinjuries',
    evenIfOver: true,
    branches: [
      {
        action: '911',
        when: [
          all(HEAD_BLOW, [
            'drowsy',
            'unresponsive',
            'seizure',
            LIMB_WEAK,
            'unequal_pupils',
            'skull_leak',
            being('persistent')('vomiting'),
          ]),
          all(TRAUMA, [
            'leg_paralyzed',
            'foot_paralyzed',
            being('both_sides')(LIMB_NUMB, 'foot_numb', 'hand_numb', 'arm_paralyzed'),
          ]),
          all(
            TRAUMA,
            ['neck_pain', 'neck_injured', 'back_pain'],
            [LIMB_WEAK, LIMB_NUMB, 'arm_tingling', 'hand_tingling', 'leg_tingling'],
          ),
          all('back_injured', [LIMB_WEAK, being('both_sides')('leg_numb')]),
        ],
      },
      {
        action: 'ER',
        usual: true,
        when: [
          all(HEAD_BLOW, [
            'knocked_out',
            'fainted',
            'memory_gap',
            'vomiting',
            'confused',
            'acting_oddly',
            'speech_trouble',
            'unsteady',
            'double_vision',
            'intoxicated',
            'high_fall',
            'crash',
            'blood_thinner',
          ]),
          all(HEAD_BLOW, [
            being('worsening', 'persistent', 'severe', 'extreme')('head_pain'),
            lasting(DAYS)('head_pain'),
          ]),
          all('knocked_out', no('exhausted', 'took_medicine', 'fainted')),
          all(
            ['fall', 'high_fall', 'crash'],
            ['confused', 'drowsy', being('persistent')('vomiting')],
            no('exercise'),
          ),
          all('high_fall', ['vomiting', 'blood_thinner']),
          all(TRAUMA, ['knocked_out', 'memory_gap', 'skull_leak', 'unequal_pupils']),
        ],
      },
    ],
  },
  {
    id: 'R19',
    heading: 'A seizure',
    why: 'A first, long or repeated seizure needs emergency care.',
    steps: ['Sit or lie somewhere safe, away from water and stairs.', 'Ask someone to stay with you.'],
    stepsForOther: [
      'Clear the space around them and lay them on their side.',
      'Put nothing in their mouth, and do not hold them down.',
      'Time the seizure.',
    ],
    warningSigns: [
      'A seizure lasting over five minutes',
      'Another seizure before waking',
      'A first seizure, or one with injury, pregnancy or trouble breathing',
    ],
    source: 'MP-seizures',
    evenIfOver: true,
    branches: [
      {
        action: '911',
        when: all('seizure', ['seizure_goes_on', 'unresponsive', being('persistent')('seizure')]),
      },
      {
        action: '911',
        unconfirmed: true,
        when: [
          all(SEIZURE, no('epilepsy')),
          all('seizure', [
            'pregnant',
            'diabetes',
            'injured',
            HEAD_BLOW,
            'near_drowning',
            'breathless',
            'not_breathing',
          ]),
        ],
      },
      {
        action: '48H',
        when: 'seizure',
        why: 'Even a usual, brief seizure is worth reporting to the clinician who treats it.',
        steps: ['Avoid driving, heights and swimming until then.'],
      },
    ],
  },
  {
    id: 'R26',
    heading: 'Back pain with numbness, or a change in bladder or bowel control',
    why: 'Together these signs need emergency care, because waiting can do lasting harm.',
    steps: ['Do not stretch or train.', 'Note when each sign began.'],
    warningSigns: [
      'Numbness around the genitals, buttocks or inner thighs',
      'New trouble passing or holding urine or stool',
      'Weakness or numbness in both legs',
    ],
    source: 'CES',
    branches: [
      {
        action: 'ER',
        when: [
          all(
            ['back_pain', 'back_injured', 'back_sore'],
            [
              'saddle_numb',
              'saddle_tingling',
              'incontinent',
              'cannot_urinate',
              'hard_to_urinate',
              being('both_sides')('leg_weak', 'leg_numb', 'leg_paralyzed'),
            ],
          ),
          all(['saddle_numb', 'leg_weak', 'leg_numb'], ['incontinent', 'cannot_urinate']),
          all(unexplained(being('both_sides')('leg_paralyzed', sudden('leg_numb'))), no('exercise')),
        ],
      },
    ],
  },
  {
    id: 'R27',
    heading: 'A sudden change in sight, or an eye injury',
    why: 'Sight can depend on being seen within hours.',
    steps: [
      'If a chemical got in the eye, rinse it with running water now and keep rinsing.',
      'Do not rub or press the eye, or pull anything out of it.',
    ],
    warningSigns: [
      'Sudden loss of sight',
      'A curtain or shadow over the sight',
      'A burst of new floaters or flashes',
      'Sudden, severe eye pain',
    ],
    source: 'MP-retinaldetachment',
    branches: [
      {
        action: 'ER',
        when: [
          unexplained('vision_lost', 'vision_curtain'),
          all(unexplained('floaters'), ['flashes', 'many', being('sudden', 'new')('floaters')]),
          all(being('sudden', 'new')('flashes'), no('migraines')),
          [sudden(severe('eye_pain')), extreme('eye_pain')],
          all(
            sudden('vision_changed'),
            [oneSided('vision_changed'), 'eye_pain', 'head_pain'],
            no('migraines'),
          ),
          all('eye_pain', 'vision_changed', [severe('eye_pain'), 'nausea', 'eye_red']),
        ],
      },
      { action: 'ER', when: ['eye_injury', unexplained('double_vision')], unconfirmed: true },
    ],
  },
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
          sudden(severe('pain')),
          all(unexplained(extreme('pain')), no('exercise', 'migraines', 'period')),
        ],
        why: 'Pain this sudden or severe needs emergency care, whatever the cause.',
        steps: [NOTHING_BY_MOUTH, BRING_MEDICINES],
      },
    ],
  },
  {
    id: 'Y15',
    heading: 'Feeling off after a bump to the head',
    why: 'Fogginess, a headache or nausea after a bump to the head should be checked today.',
    steps: ['No sport or training until it has been assessed.', 'Have someone nearby for the next day.'],
    warningSigns: [
      'Vomiting',
      'A headache that gets worse',
      'Drowsiness or confusion',
      'A seizure, weakness or slurred speech',
    ],
    source: 'MP-concussion',
    branches: [
      {
        action: 'TODAY',
        when: all(HEAD_BLOW, ['foggy', 'nausea', 'dizzy', 'head_pain', 'light_hurts', 'vision_changed']),
      },
    ],
  },
  {
    id: 'Y22',
    heading: 'A change in hearing, a painful red eye, or a new kind of headache',
    why: 'This should be examined today, because early treatment protects hearing and sight.',
    steps: ['If you wear contact lenses, leave them out.'],
    warningSigns: [
      'Loss of sight or double vision',
      'Severe eye pain',
      'Weakness, a drooping face or slurred speech',
    ],
    branches: [
      {
        action: 'TODAY',
        when: [
          being('sudden', 'one_sided')(unexplained('hearing_lost')),
          all('eye_red', ['eye_pain', 'eye_sore'], 'contact_lenses'),
          all('over_fifty', unexplained('head_pain'), ['jaw_pain', 'head_sore']),
        ],
      },
    ],
  },
];
