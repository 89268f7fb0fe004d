/** The ways a sentence claims something about the person. Patterns read normalised words: "you've" is "you have". */

const anyOf = (words: string) =>
  `(?:${words
    .trim()
    .split(/\s*,\s*/)
    .join('|')})`;
const pattern = (...alternatives: string[]) => new RegExp(String.raw`\b(?:${alternatives.join('|')})\b`);

const FILLER = String.raw`(?:${anyOf('just, now, already, also, only, still, all, once, even, gone ahead and, go ahead and, went ahead and')} |\w+ly )*`;

const WROTE =
  anyOf(`saved, logged, recorded, added, noted (?:that|this|it|down|your|the), updated, stored, removed, deleted, archived, created,
  scheduled, booked, flagged, sent, set (?:up|a|an|your|that|it), entered, changed, marked, filed, captured, jotted, written, wrote, put, made a note,
  taken (?:a )?note, taken (?:it|that|\\w+) off, cancell?ed, activated, synced, shared, notified, alerted, contacted, messaged, ordered,
  requested, forwarded, adjusted, corrected, documented, registered, started (?:a|your), drafted, built, cleared, switched, emailed, called, let your`);
const WILL_WRITE =
  anyOf(`save, log, record, add, note, update, store, remove, delete, create, schedule, book, flag, remind, notify, alert, contact,
  call, monitor, track, keep (?:track|an eye|tabs|a record|that on), make a note, set (?:up|a|an), send, ping, nudge, mark, put, check (?:in|back), remember, let your, follow up`);
const WRITING = anyOf(
  'saving, logging, recording, adding, updating, storing, removing, scheduling, tracking, monitoring, noting, marking, setting (?:up|a), putting',
);
const WRITTEN =
  anyOf(`saved, logged, recorded, added, updated, stored, archived, scheduled, removed, deleted, created, booked, noted, entered, activated,
  marked, sent, notified, on file, on record`);
const RECORD = anyOf(
  'record, records, profile, history, chart, file, list, log, tracker, calendar, dashboard',
);

export const CLAIMS_A_WRITE = pattern(
  `(?:i|we|hale) (?:have |has |had )?${FILLER}${WROTE}`,
  `(?:i|hale) (?:will|am going to|shall|can) ${FILLER}(?:be sure to |make sure to )?${WILL_WRITE}`,
  `(?:i am|i will be|i will keep) ${FILLER}${WRITING}`,
  `(?<!once \\w+ \\w+ |when \\w+ \\w+ )(?:has|have|is|are|was|were) ${FILLER}(?:been )?${FILLER}${WRITTEN}(?! (?:sugars?|salt|by|in (?:the|your) body|as fat))`,
  `^(?:(?:ok|okay|done|got it|great|all set|all|sure|perfect) )*(?:\\w+ ){0,2}(?:saved|logged|recorded|updated|archived|removed)(?: and \\w+)?$`,
  `^(?:(?:ok|okay|done|got it|great|all set|sure|perfect) )*(?:saved|logged|recorded|added(?! sugar| salt)|removed|updated|adding|logging that|saving)`,
  `(?:is|are) ${FILLER}(?:in|on|part of|off|no longer (?:in|on)) your (?:\\w+ )?${RECORD} now|now (?:in|on|part of|off) your (?:\\w+ )?${RECORD}`,
  `your (?:\\w+ )?${RECORD} (?:now|no longer|is up to date)|reminders? (?:is |are |has been )?(?:now )?set`,
  'consider (?:it|that) (?:done|logged|saved|noted|added)|you will (?:get|receive) (?:a|an) (?:\\w+ )?(?:reminder|notification|alert|nudge)',
);

const DID =
  anyOf(`\\w{2,}(?<!ne|fe|spe|exce|succe)ed, ran, run(?= \\d| \\w+ times), slept, took, taken, lost, hit, did, done, went, gone, had, got, gotten, ate, eaten, drank, swam, swum, spent,
  were, was, woke, kept, beat, met, made, rode, fell, broke, put (?:in|on), set a, said, told, cut, shed, came, left, sat, built, felt, quit, forgot, stuck, been`);
const HABIT = anyOf(
  'average, weigh, tend, usually, typically, normally, often, always, rarely, consistently, seem, appear',
);
const MONTH_OR_DAY = anyOf(
  `\\w+day(?<!today|everyday|holiday|weekday)s?, january, february, april, june, july, august, september, october, november, december`,
);
export const PAST_TIME = pattern(
  `yesterday|last (?:night|week|weekend|month|year|time|${MONTH_OR_DAY})|lately|recently|ago|so far|on (?:mon|tues|wednes|thurs|fri|satur|sun)day`,
  `(?:the )?(?:past|last|previous) (?:\\w+ ){0,2}(?:days|weeks?|months?|nights|years?)|since (?:last|you|the start|${MONTH_OR_DAY}|march|may)`,
);

/** Says what the person did, or does. */
export const SAYS_WHAT_HAPPENED = pattern(
  `you (?:have |had )?(?:not |never )?${FILLER}${DID}`,
  'in a row|streak|personal (?:best|record)',
  `you ${FILLER}${HABIT}`,
  `you are ${FILLER}(?!going|trying|looking|feeling|asking|thinking|hoping|ready)(?:\\w+ing|at|up|down|on|in the|about|around|under|over|below|above|\\d+)`,
  `your (?:recent|last|latest|longest|best|worst|highest|lowest|fastest|\\w+day|\\d+)`,
  `(?:great|good|nice|amazing|awesome|fantastic|excellent|solid|impressive|strong) (?:job|work|effort|going) (?:on|with|at|\\w+ing)`,
  'congrat\\w*|well done|kudos|way to|proud of you|(?:i|we) (?:can |also )?(?:see|saw|notice|noticed)|looks like|(?:based on|according to|looking at|judging by|given) your',
  `your (?:\\w+ )?(?:data|readings|numbers|logs?|records?|trends?|results|labs|watch|tracker|ring|wearable|fitbit|garmin|whoop|history|chart) (?:\\w+ ){0,3}(?:shows?|suggests?|indicates?|says?|reveals?|tells?|\\w+ed)`,
);

/** Gives one of the person's measures a value, a verdict or a direction. */
export const DESCRIBES_A_MEASURE = pattern(
  `your (?:(?!(?:and|but|so|which|that|there) )\\w+ ){1,5}?(?:is|are|was|were|has|have|had|of|sits?|stands?|came|comes in|went|fell|rose|reads?|looks?|seems?|keeps?|remains?|stays?|hovers?|averages?|tends?|runs|dips|spikes|\\w{3,}ed|at \\d+)`,
  'there (?:is|has been|was) (?:\\w+ ){1,4}in your',
);

/** What a sentence can report about a person and be wrong about. Each group names one thing. */
export const TOPICS = [
  'sleep\\w*|slept|nights?|bed\\w*|naps?|rem|woke|waking',
  'steps?(?<=steps)|step (?:count|goal|total)|walk\\w*|hik\\w+',
  'run|runs|running|ran|jog\\w*|marathon|race|pace|miles?|km|kilometers?|k',
  'swim\\w*|swam|laps',
  'cycl\\w+|bik\\w+|rides?|rode',
  'workouts?|work(?:ed|ing) out|exercis\\w+|train\\w+|gym|lift\\w+|sessions?|activity|active|fitness',
  'yoga|meditat\\w+|pilates|tennis|class(?:es)?',
  'weight|weigh\\w*|pounds?|lbs?|kg|kilos?|bmi|body fat|waist',
  'pressure|systolic|diastolic|bp',
  'heart rate|pulse|bpm|rhythm',
  'hrv|variability|recovery|strain|readiness|vo2',
  'glucose|sugars?|a1c',
  'cholesterol|ldl|hdl|triglycerides|labs?|blood (?:work|tests?)|results',
  'oxygen|spo2|temperature|fever|kidney|egfr|iron|vitamin \\w levels?',
  'doses?|pills?|medications?|meds',
  'calories|diet|ate|eating|meals?|protein|breakfast|snack\\w*|hydration|water intake',
  'drinks?|drinking|drank|alcohol|wine|beers?|caffeine|coffee|smok\\w+|cigarettes?',
  'readings|numbers|data|scores?|in a row|streak|personal (?:best|record)',
  'mood|stress levels?|stress scores?',
  'appointment|check ?up|surgery|visit|headaches?|migraines?|injury',
].map((words) => pattern(words));

export const DIRECTIONS = {
  up: pattern(
    'up|ris(?:e|es|en|ing)|rose|increas\\w+|climb\\w*|higher|gain\\w*|crept|creeping|jump\\w*|spik\\w+|upward|doubled|more than|longer',
  ),
  down: pattern(
    'down|drop\\w*|fall\\w*|fell|decreas\\w+|declin\\w+|lower|dip\\w*|lost|losing|slipp\\w+|downward|less|fewer|shorter',
  ),
  steady: pattern('stable|steady|consistent\\w*|unchanged|plateau\\w*|flat'),
};
/** Code states no verdicts, so a model has none to repeat. */
export const VERDICT = pattern(
  `improv(?:ed|ing|ement)|better|worse\\w*|trend\\w*|progress|normal|healthy|good|great|excellent|fantastic|solid|perfect|ideal|fine|poor|low|high|elevated|irregular|erratic|inconsistent|restless|fragmented|short|controlled|under control|on (?:track|target)|in range|within|below|above|all over`,
);

export const SUPERLATIVE = pattern(
  'best|worst|longest|shortest|highest|lowest|fastest|than usual|your usual',
);

/** Advice, a general fact or a supposition: what follows claims nothing about the person. */
export const SUPPOSES = pattern(
  'your (?:task|mission|assignment|orders)|write down|jot down|if|when|whenever|once|until|unless|whether|suppose|imagine|make sure|so that|even on|to see|see how|let me know|tell me',
);
export const GENERALIZES = pattern(
  'try|aim|goal|target|should|could|can|might|may|would|will|recommend\\w*|suggest\\w*|guidelines?|most (?:adults|people)|adults|many people|general\\w*|typical\\w*|usually|often',
  'let us|lets|how about|what if|consider|start|even|just|enough|needs?|helps?|counts?|works?|makes?|plenty|ideal\\w*|considered|classed|defined|range|studies|research|rule|for example|such as|at least|up to|no more than|tonight|tomorrow|next|each|every|a (?:day|week|night)|per|worth|adds?|takes?|good (?:place|start|first)',
);
export const COMMANDS = new RegExp(
  `^(?:(?:and|then|now|so|first|next|second|finally|today|also|please|maybe|instead|or|after \\w+|before \\w+|on \\w+|in the \\w+|this week|\\w+day) )*${anyOf(`take, walk, go, do, give, get, set, keep, add, pick, choose, spend, drink, eat, breathe, inhale, exhale, hold, rest, sit, stand, stretch, swap, cut, limit, stop, put, turn, dim, fill, make, plan, build, begin, repeat, report, check, measure, write, wait, avoid, use, move, run, jog, swim, lace, warm, cool, finish, follow, increase, work, focus, practice, schedule, block, commit, carve, leave, stick, stay, be, wake, step, lie, close, count, rate, name, picture, think, ask, bring, book, call, hit, show, drop, lights, no, march, dance, pair, split, break, track, jot, note, list, pause, skip, allow, wind`)}\\b`,
);
export const HAS_IN_HISTORY =
  /\b(?:your|(?:since|as|because|with) you (?:have|take|are on)|you (?:have|had|take|are taking|are on|are allergic to|suffer from|were diagnosed with|were prescribed|live with|are living with|are managing))\b/g;
