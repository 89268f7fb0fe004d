import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { hale } from '#renderer/lib/hale.ts';
import type { OnboardingStatus, OnboardingStep } from '#shared/onboarding.ts';
import { stepPath } from './steps.ts';

const queryKey = ['onboarding'];

export const useOnboarding = () =>
  useQuery({ queryKey, queryFn: () => hale.onboarding.status(), staleTime: Infinity });

/** Runs a step's work and opens `next`. The guards learn the new status first, or they would turn it back. */
export function useFinishStep<Input = void>(
  work: (input: Input) => Promise<OnboardingStatus>,
  next?: OnboardingStep,
) {
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  return useMutation({
    mutationFn: work,
    onSuccess: async (status) => {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, status);
      if (next) await navigate(stepPath(next));
    },
  });
}
