import { createMatcher } from '#server/language/matcher.ts';
import { readPassage } from '#server/language/passage.ts';
import type { Skill } from './skill.ts';

const PAGES = [
  { view: 'home', title: 'Home', names: 'home|checklist|dashboard' },
  { view: 'plans', title: 'your plans', names: 'plans|plan_list' },
  {
    view: 'health',
    title: 'your health history',
    names:
      'health|history|health_history|medical_history|health_record|medications|medicines|conditions|supplements|allergies',
  },
  { view: 'flags', title: 'your flags', names: 'flags|clinical_flags|alerts|warnings' },
  { view: 'profile', title: 'your profile', names: 'profile' },
];

const ASKING = 'please? can_you|could_you|can_i|i_want_to? please?';
const OPENING = 'open|open_up|show|see|view|list|go_to|go|take_me_to|take_me|bring_up|pull_up';

const findRequests = createMatcher(
  PAGES.map(
    (page) =>
      [`${ASKING} ${OPENING} me? all? my|the? ${page.names} page|list|tab|screen? please?`, page] as const,
  ),
);

/** "Show my plans". The request must be the whole message. */
export const openPageSkill: Skill = ({ text }) => {
  const passage = readPassage(text.replaceAll(',', ' '));
  const page = findRequests(passage).find(
    ({ from, to }) => from === 0 && to === passage.tokens.length,
  )?.value;
  return Promise.resolve(page && { text: `I opened ${page.title}.`, meta: { view: page.view } });
};
