import type { Statistic } from './query.ts';
import { phrase } from './wording.ts';

/** `best` and `worst` depend on the measure, and `trend` compares the two halves of a period. */
export type AskedStatistic = Statistic | 'best' | 'worst' | 'trend';

/** Where a question has several, the earlier one decides. */
export const STATISTIC_CUES = Object.entries({
  median: 'median|middle( value)?|midpoint',
  count: `how many (of (the|my) )?(times|days|nights|mornings|sessions|readings)|how (often|frequently)|
    (number|count) of (times|days|nights|readings)|count( the| my)? (days|nights)`,
  max: `highest|max(imum)?|max(ed)? out|(the )?most(?! recent| up to date| days| nights)|peak(ed)?|longest|biggest|largest|greatest|heaviest|farthest|furthest|
    top|record high|(?<=(my|step|steps) )record|how high|(?<=(my|time) )high`,
  min: 'lowest|min(imum)?(?<!\\d min)|least|laziest|fewest|shortest|smallest|lightest|bottom(ed)? out|how low|(?<=(my|time) )low',
  best: 'best|pb|pr',
  worst: 'worst|poorest',
  change: `chang(e|ed|es|ing)|los(e|t|s)|gain(ed)?|put on|dropp?(ed)?|shed|(go|gone|went|come|came|moved?) (up|down)( or (up|down))?|
    (increase|decrease)d?|ris(e|en)|rose|f[ae]ll(en)?|shift(ed)?|moved?|net difference|difference(?= (in|of) .*(from|since|over) )|(?<!than .*)up or down(?!.* (than|compared|vs))`,
  trend:
    'trend(s|ing|ed)?( (up|down))?|going (up|down)( or (up|down))?|improv(ing|ed)|(getting|gotten) (better|worse)|losing|gaining|rising|falling|dropping|increasing|decreasing|progress',
  mean: 'averag(e|ed|es|ing)|mean|typical(ly)?|usual(ly)?|normally|generally|tend to|(per|a|each|every) (day|night)|daily|nightly|most (days|nights)',
  total: 'total(ed)?|sum|altogether|all together|in all|all told|combined|cumulative|add(ed)? up( to)?|tally',
  latest:
    'latest|(most )?up to date|freshest|most recent(ly)?|newest|last( time)?|current(ly)?|right now|now|at the moment|recent',
} satisfies Record<AskedStatistic, string>).map(
  ([name, words]) => [name as AskedStatistic, phrase(words)] as const,
);

export const COMPARES = phrase(
  'vs|versus|than|compar(e|ed|es|ing|ison)|against|differen(t|ce)|differ|stack up',
);
export const MORE_OR_LESS = phrase(
  'more|less|fewer|higher|lower|better|worse|longer|shorter|heavier|lighter|farther|further|up or down',
);
export const THE_ONE_BEFORE = phrase(
  '(the )?(1|(\\d+ )?(day|night|week|month|year)s?) (before|prior|earlier)( (that|it))?',
);
export const THE_USUAL = phrase(
  '(?<=(than|to|with|vs|versus) )(my )?(usual|normal|baseline|average)(?! (in|for|last))',
);
export const OTHER_DAYS = phrase('other (days|nights)');

export const WANTS_OPINION = phrase(`
  (ok|okay|normal|good|bad|healthy|fine|alright|enough|well|too (high|low|much|little)|high|low)$|enough|how (well|good|bad)|what do you think( (of|about))?`);

/** Advice, causes, plans and general knowledge are not in the data. */
export const NOT_A_LOOKUP = phrase(`
  should|ought|why|how (can|could|do|would|to) (i )?(improve|lower|raise|reduce|increase|lose|gain|boost|fix|start|make|measure|track|log|check|keep|stop|bring)|
  how (can|could|to)|(can|could|will|would|must) i(?! (see|get|have|know))|(do|will) i need|needs? to(?! (know|see))|recommend(ed)?|tips?|advice|suggest|help(s)? (me|with|my)|
  ideal|supposed|safe|dangerous|caus(e|es|ed|ing)|affects?|(does|do) .* mean|explain|plan|goal|target|tomorrow|next (week|month|year)|remind|best (way|time|thing|exercise|workout)s?|
  for (my|someone|a person)( my)? age|(good|normal|healthy|safe) \\w+( \\w+)? for|what (is|are) (a|an)|what if|worr(y|ied)|
  (his|her|their)|my (wife|husband|partner|mom|mum|mother|dad|father|son|daughter|kid|child|baby|friend|dog|cat|brother|sister)s?|people|person|adults?`);

export const ASKS = phrase(`
  how|what|which|where (is|did|was|am)|i (need|want|would like) my|(pull|dig|look|bring) (\\w+ )?up|^when|when (did|was|is|were)|^((and|so|hey|hi|ok|hale|um) )*(did|do|have|has|am|is|was|were|are) (i|my|there)|
  show|tell me|give me|compare|(can|could|would) you|(can|could|may) i (get|have|see|know)|
  ^(the )?(average|mean|median|total|highest|lowest|longest|shortest|max|min|latest) \\w+.* i (have )?(recorded|logged|got|had|did|took|hit|ever)|do you know|any idea|wonder(ing)?|curious|(like|want|need|love) to (know|see)|let me (know|see)|
  ^(please )?(check|look up|pull up|find|get|calculate|count|list|add up|sum|total up|chart|graph|plot)`);
export const PERSONAL = phrase('i|my|me|mine');
/** Without a question word, these make a statement. */
export const TELLS = phrase(
  'i|is|was|were|has|have|went|did|got|ran|slept|walked|swam|rode|worked|exercised|lost|gained|had|going|better|worse|more|less|^(log|record|add|save|track)',
);
/** The opening of a request for a figure, as against one for an opinion. */
export const ASKS_FIGURE = phrase(`
  how (many|much|long|far|often) .*(did|have|was|were) (i|my)|(what|how high|how low) (was|were|did|has|have) (my|i)|
  what (is|are) my|(show|tell|give) me my|my (average|median|highest|lowest|total|longest)`);
/** A limit on the very thing that is asked about needs one of these, or it is just a figure that the person tells. */
export const ASKS_WHETHER = phrase(
  'how (many|often|frequently)|number of|count|days|nights|times|when|(did|have|was|has) (i|my)',
);
