import { BARELY, BE, CANNOT, MY, THEM, TROUBLE, WILL_NOT } from './slots.ts';

const SPEECH = 'speech|words|talking|speaking|sentences';
const SIGHT = 'vision|sight|eyesight';
const STRIKE =
  'hit*|bang*|bump*|whack*|smack*|crack*|knock*|struck|strike*|slam*|smash*|bash*|bonk*|split|clock*|conk*|hurt|injure*';

export const BRAIN_AND_SENSES = {
  stroke_named: `having a|another ~ stroke|tia; think|maybe|might|could|feels_like|probably ~ be|is|had a stroke|tia|mini_stroke; is this|it a stroke; just had a stroke|tia|mini_stroke; stroking out`,
  face_droop: `face*|mouth*|smile*|lip|cheek|facial ~ droop*|droopy|sag*|lopsided|crooked|uneven|wonky|twisted|dropped|fallen|asymmetry|asymmetric|slack|melting|sliding|pulled|pulling
    face*|mouth*|smile* ~ on|to one side; droop*|droopy|lopsided|crooked|sagging|uneven ~ face|mouth|smile; ${CANNOT} smile ~ side|properly|evenly; side of ${MY} face|mouth ~ ${WILL_NOT} move*|work*; only half ~ smile*`,
  speech_trouble: `slur*|dysarthria|aphasia|aphasic|dysphasia|gibberish|word_salad; ${SPEECH} ~ garbled|jumbled|scrambled|mixed_up|mumbled|nonsense|thick|muddled|mush|weird|funny|strange|incoherent
    garbled|jumbled|scrambled|incoherent|mumbled|nonsense ${SPEECH}; words ~ come*|came out ~ wrong|jumbled|backwards|weird|funny; words ~ ${WILL_NOT} come*; ${CANNOT}|${TROUBLE} get*|form* ${MY}|any? words
    ${CANNOT} speak|talk properly|right|clearly|normally|at_all; trouble|difficulty speaking|talking|with_speech|understanding_speech; sound* drunk; lost|loss_of ${MY}? speech|ability_to_speak; saying|using the wrong words; ${CANNOT} understand ~ anyone|people ~ saying`,
  speechless: `${CANNOT}|${BARELY} speak|talk; ${CANNOT}|${TROUBLE} find* ${MY}? right? words`,
  side_paralyzed: `hemiparesis|hemiplegia`,
  unsteady: `unsteady|stagger*|stumble*|ataxia|ataxic|uncoordinated|off_balance|wobbly|veering; lost|losing|loss_of|no ${MY}|all? balance|coordination; ${CANNOT} walk|stand straight|properly; walking like ~ drunk; falling|leaning|listing to one|the side|left|right; ${CANNOT} keep ${MY} balance`,
  confused: `confused|confusion|muddled|foggy_and_confused`,
  disoriented: `disoriented|disorientated|disorientation|delirious|delirium|incoherent|altered_mental_status|altered_mentation|rambling|babbling; he|she|they|and ~ not making any? sense; he|she|and ~ making|makes no sense; talking nonsense
    not know*|remember|recognize*|recognise*|sure ~ where|who i|he|she|they|we am|is|are; ${WILL_NOT} recognize*|recognise* me|us|anyone|family|his|her; not know what day|year; not know ${MY} own? name; no idea where he|she|i is|am`,
  acting_oddly: `acting|behaving ~ strange|strangely|weird|odd|oddly|drunk|bizarre|bizarrely|off|crazy; out of it; not himself|herself; combative|glassy_eyed|dazed`,
  drowsy: `drowsy|drowsiness|lethargic|lethargy|groggy|listless|floppy; very|really|so|unusually|extremely|super|getting sleepy; ${CANNOT}|${BARELY}|${TROUBLE} stay*|keep* awake|my_eyes_open|his_eyes_open|her_eyes_open; keeps falling asleep; nodding off|out`,
  hard_to_wake: `hard|difficult|impossible to wake|rouse|arouse|keep_awake; barely|hardly conscious|responsive|responding|responds|wakes; in and out of consciousness; drifting in and out; obtunded|stuporous|somnolent|semiconscious|semi_conscious; ${BARELY} wake ${THEM}|my; ${TROUBLE} waking ${THEM}|my`,
  hallucinating: `hallucinate*|hallucination*; seeing things|bugs|people ~ not there|real; seeing things|bugs; hearing things`,
  head_pain: `headache*|migraine*|head_ache; head* ~ pound*|bang*_away`,
  thunderclap: `thunderclap|thunder_clap; worst ~ headache|head_pain|migraine; headache|migraine ~ worst; head|skull|brain|headache ~ exploded|burst|popped; something ~ exploded|burst|popped|snapped in|inside ${MY} head|skull|brain; explosion|explosive|lightning ~ head|headache|skull
    like ~ hit|kicked|struck|smacked ~ bat|hammer|brick|sledgehammer|baseball_bat; like ~ hit|kicked|struck me? in|on|over the back_of_the? head`,
  light_hurts: `photophobia; light|lights ~ hurt*|bother*|painful|unbearable|kill*; sensitive|sensitivity to ~ light|lights; light sensitivity|sensitive; ${CANNOT} stand|look_at|tolerate|bear|handle ~ light|lights`,
  neck_stiff: `nuchal rigidity; meningismus; ${CANNOT}|hurts_to ~ chin ~ chest; ${CANNOT} move|bend ${MY} neck|head_forward|head_down; ${CANNOT} look down`,
  seizure: `seizure|convulse*|convulsion*|seizing|tonic_clonic|grand_mal|status_epilepticus|postictal; having|had|# ~ seizures; having|had a fit; is|started|been|still fitting
    body|arms|limbs|he|she|and|started ~ jerking; jerking ~ floor|ground|all_over|uncontrollably; eyes ~ roll* back; foaming|frothing at the mouth; shaking ~ on the floor|ground; went stiff and ~ shaking`,
  seizure_goes_on: `back to back; one after another|the_other; another|second|third seizure|one|fit; still seizing|jerking|convulsing|fitting|going; status epilepticus; over|more_than|past|for|been|lasted|lasting 5|five|6|six|7|seven|8|eight|9|10|ten|12|15|20 minutes|min`,
  head_blow: `${STRIKE} ${MY} head|skull|forehead|temple|noggin; ${STRIKE} the back|side|top|front of ${MY} head; ${STRIKE} head; head* ~ hit|slammed|smacked|struck|bounced|banged|smashed the|on|against|into|off
    ${STRIKE}|kick*|punch*|elbow*|knee*|blow|ball|bat|puck|fell|land*|dropped ~ in|on|to ${MY} head|temple|skull; head injury|trauma|wound|first|bump|knock|strike|collision; headfirst|concussed; got|have|has a concussion; clash* of? heads`,
  knocked_out: `knocked ~ out|unconscious; was out for; loc`,
  memory_gap: `not remember|recall; no memory|recollection; amnesia; memory ~ gap|blank|loss; repeating|asking the same; repeating himself|herself|myself`,
  unequal_pupils: `pupil* ~ bigger|larger|unequal|uneven|different|blown|dilated; unequal|uneven|blown pupil*`,
  skull_leak: `fluid|liquid|blood|bleeding ~ from|out_of ${MY} ear|ears; clear fluid|liquid ~ nose|ear`,
  foggy: `foggy|fog|fuzzy|dazed|spacey|out_of_sorts`,
  vision_lost: `lost|losing|lose|loss_of|no ~ ${SIGHT}; ${SIGHT} loss; ${SIGHT} ~ gone|black|dark|blank|disappeared|went_out|cut_out; went|gone|going|am|is|suddenly ~ blind; blind in; amaurosis
    ${CANNOT}|${BARELY} see out_of|from|with|in|on ${MY}|one? left|right? eye|side; ${CANNOT} see anything|at_all|half; suddenly ${CANNOT} see; eye ~ went|gone|going ~ dark|black|blank|gray; half of ${MY} ${SIGHT}|visual_field; ${SIGHT} in ${MY}|one ~ eye ~ gone|black|dark|went`,
  vision_curtain: `curtain|shadow|veil|shade ~ ${SIGHT}|eye|visual_field; curtain|shadow|veil|shade coming|came|falling|fell|moving|creeping|closing|pulled|being_pulled`,
  floaters: `floater*|cobwebs; black|dark spots|specks|dots ~ ${SIGHT}|eye|floating`,
  flashes: `flashes|flashing|flash ~ light|lights|eye|${SIGHT}; light|seeing flashes; flashes and`,
  many: `shower|burst|bunch|lot|lots|tons|ton|dozens|hundreds|swarm|loads`,
  double_vision: `double vision; seeing double|two_of; diplopia`,
  vision_changed: `blurry|blurred|blurriness; ${SIGHT} ~ fuzzy|weird|change*|spotty|hazy|off; seeing spots|stars|sparkles|halos|zigzags; halos|haloes; spots in ${MY} ${SIGHT}; visual changes|disturbance*`,
  eye_injury: `bleach|chemical*|acid|cleaner|lye|ammonia|detergent|solvent|cement|gasoline|chlorine|glue ~ in|into ${MY}|both|one? left|right? eye|eyes; metal|glass|nail|shard|splinter|wire|stick|hook|pellet ~ in|into ${MY} left|right? eye; stabbed|punctured|pierced ~ eye`,
  contact_lenses: `contacts|contact_lens|contact_lenses|lenses`,
  hearing_lost: `lost|losing|loss_of ~ hearing; hearing loss; hearing ~ gone|went; ${CANNOT}|${BARELY} hear ~ ear; went|gone deaf; deaf in`,
  ear_pain: `earache*`,
  tremor: `tremor*|tremble*|shaking|shaky|shakes|tremulous|jittery`,
  muscle_jerks: `twitch*|clonus|jerk*|myoclonus; muscles ${BE} ~ rigid`,
  jaw_locked: `lockjaw|trismus; ${CANNOT}|${BARELY} open ${MY} mouth|jaw; jaw ~ locked|spasm*`,
  agitated: `agitated|agitation|restless`,
};
