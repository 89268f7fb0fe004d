/** What changes the meaning of a reading, each with the findings in a person's words that count as it. */
const FINDINGS = {
  chestPain: ['chest_pain', 'chest_odd'],
  breathless: ['breathless', 'labored_breathing', 'cannot_breathe', 'fast_breathing', 'turning_blue'],
  backPain: ['back_pain'],
  strokeSign: [
    'face_droop',
    'speech_trouble',
    'speechless',
    'side_paralyzed',
    'numb',
    'weak',
    'paralyzed',
    'unsteady',
  ],
  visionChange: ['vision_changed', 'vision_lost', 'vision_curtain', 'double_vision', 'flashes'],
  headache: ['head_pain', 'thunderclap'],
  severe: ['severe', 'extreme', 'thunderclap'],
  confusion: ['confused', 'disoriented', 'acting_oddly', 'drowsy', 'hard_to_wake', 'unresponsive'],
  swelling: ['swollen'],
  bellyPain: ['belly_pain', 'belly_guarding'],
  vomiting: ['vomiting', 'nothing_stays_down'],
  dizzy: ['dizzy', 'near_faint'],
  fainting: ['fainted', 'near_faint'],
  infection: ['fever', 'high_fever', 'chills', 'infection'],
  bleeding: [
    'bleeding',
    'bleeding_heavily',
    'vomiting_blood',
    'tarry_stool',
    'heavy_rectal_blood',
    'soaking_pads',
  ],
  seizure: ['seizure'],
  fruityBreath: ['fruity_breath'],
  pregnant: ['pregnant', 'postpartum'],
  diabetes: ['diabetes', 'lowers_glucose'],
};
export type Sign = keyof typeof FINDINGS | 'severeHeadache';

export function signsOf(findings: ReadonlySet<string>): Set<Sign> {
  const names = Object.keys(FINDINGS) as (keyof typeof FINDINGS)[];
  const signs = new Set<Sign>(names.filter((sign) => FINDINGS[sign].some((id) => findings.has(id))));
  return signs.has('headache') && signs.has('severe') ? signs.add('severeHeadache') : signs;
}
