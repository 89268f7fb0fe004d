import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { Card } from '#renderer/components/card.tsx';
import { pathOf } from '#renderer/lib/active-object.ts';
import { usePlans } from '#renderer/lib/plans.ts';
import { Weekday, habitsOf } from '#shared/exercises.ts';
import { trackingText } from '#shared/plans.ts';
import styles from './home.module.css';
import { DayHabits } from './routine-result.tsx';
import { exerciseQuery } from './use-home.ts';

const PLANS_SHOWN = 3;

/** What the person set out to do. It shows nothing until there is a routine, an active plan or a letter. */
export function Today({ now }: { now: Date }) {
  const { data: routine } = useQuery(exerciseQuery('weekly_routine'));
  const { data: futureSelf } = useQuery(exerciseQuery('future_self'));
  const plans = usePlans().data?.filter(({ status }) => status === 'active') ?? [];
  const weekday = Weekday.parse(now.toLocaleDateString('en-US', { weekday: 'long' }));
  const letter = futureSelf?.completed_at && futureSelf.answers.letter?.trim();

  return (
    <div className={styles.today}>
      {routine?.completed_at && habitsOf(routine.answers).length > 0 && (
        <Card as="section" aria-label="Today in your routine" className={styles.glance}>
          <h2>Today in your routine</h2>
          <DayHabits answers={routine.answers} day={weekday} />
        </Card>
      )}
      {plans.length > 0 && (
        <Card as="section" aria-label="Active plans" className={styles.glance}>
          <h2>Active plans</h2>
          <ul className={styles.plans}>
            {plans.slice(0, PLANS_SHOWN).map((plan) => (
              <li key={plan.id}>
                <Link to={pathOf({ type: 'plan', id: plan.id })}>{plan.data.title}</Link>
                <span>{trackingText(plan)}</span>
              </li>
            ))}
            {plans.length > PLANS_SHOWN && (
              <li>
                <Link to={pathOf({ type: 'plans' })}>See all {plans.length}</Link>
              </li>
            )}
          </ul>
        </Card>
      )}
      {letter && (
        <figure className={styles.letter}>
          <blockquote>{letter}</blockquote>
          <figcaption>From your future self</figcaption>
        </figure>
      )}
    </div>
  );
}
