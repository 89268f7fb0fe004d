import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { hale } from '#renderer/lib/hale.ts';
import type { Plan } from '#shared/plans.ts';

const planKey = (id: string) => ['plans', 'detail', id];

export const usePlan = (id: string) =>
  useQuery({ queryKey: planKey(id), queryFn: () => hale.plans.get({ id }) });

/** A write that answers with the plan. The page shows that answer before `onSaved` closes the editor over it. */
export function useSavePlan<Input>(save: (input: Input) => Promise<Plan>, onSaved: (plan: Plan) => void) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: save,
    onSuccess(plan) {
      queryClient.setQueryData(planKey(plan.id), plan);
      onSaved(plan);
    },
  });
}
