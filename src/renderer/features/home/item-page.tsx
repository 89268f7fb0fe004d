import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { ButtonLink } from '#renderer/components/button.tsx';
import { Card } from '#renderer/components/card.tsx';
import { EmptyState } from '#renderer/components/empty-state.tsx';
import { Page } from '#renderer/components/page.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { ExerciseSlug } from '#shared/exercises.ts';
import type { Item } from '#shared/home.ts';
import { GuidedExercise } from './guided-exercise.tsx';
import { lookOf, routeOf } from './item-looks.ts';

const HOME = { label: 'Home', to: '/main' };

export function ItemPage() {
  const { id = '' } = useParams();
  const query = useQuery({ queryKey: ['item', id], queryFn: () => hale.home.item({ id }) });
  const item = query.data;

  return (
    <Page title={item?.title ?? 'Item'} lead={item?.description} breadcrumb={HOME}>
      {item ? (
        <ItemContent item={item} />
      ) : (
        <QueryState query={query} errorTitle="Failed to load item">
          {() => (
            <EmptyState
              icon={SearchX}
              title="Item not found."
              action={<ButtonLink to={HOME.to}>Back to Home</ButtonLink>}
            />
          )}
        </QueryState>
      )}
    </Page>
  );
}

function ItemContent({ item }: { item: Item }) {
  const { type, value } = item.render;
  const exercise = type === 'component' && ExerciseSlug.safeParse(value).data;
  if (exercise) return <GuidedExercise slug={exercise} />;

  const { icon } = lookOf(item);
  const route = routeOf(item);
  const link = route && (
    <ButtonLink variant="primary" to={route}>
      Go there now
    </ButtonLink>
  );
  return (
    <Card>
      {type === 'route' ? (
        <EmptyState icon={icon} title="This has a page of its own" action={link}>
          Use the menu card on Home to open it.
        </EmptyState>
      ) : (
        <EmptyState icon={icon} title="Coming soon" />
      )}
    </Card>
  );
}
