import { queryOptions, useQuery } from '@tanstack/react-query';
import { hale } from '#renderer/lib/hale.ts';
import type { ExerciseSlug } from '#shared/exercises.ts';
import { CHECKLIST_CACHE_MS, DEFAULT_CHECKLIST } from '#shared/home.ts';

/** Undefined while it loads. Its key names no topic, because nothing the person does changes the list itself. */
export function useChecklist() {
  const { data, isError } = useQuery({
    queryKey: ['checklist'],
    queryFn: () => hale.home.checklist(),
    staleTime: CHECKLIST_CACHE_MS,
    retry: false,
  });
  return data ?? (isError ? DEFAULT_CHECKLIST : undefined);
}

export const exerciseQuery = (slug: ExerciseSlug) =>
  queryOptions({ queryKey: ['home', 'exercise', slug], queryFn: () => hale.home.exercise({ slug }) });
