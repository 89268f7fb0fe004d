import { useMutation } from '@tanstack/react-query';
import { hale } from '#renderer/lib/hale.ts';
import type { Settings } from '#shared/settings.ts';

export const useUpdateSettings = () =>
  useMutation({ mutationFn: (changes: Partial<Settings>) => hale.settings.update(changes) });
