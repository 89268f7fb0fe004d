import { useQuery } from '@tanstack/react-query';
import { hale } from '#renderer/lib/hale.ts';

export const useEndpoint = () =>
  useQuery({ queryKey: ['models', 'endpoint'], queryFn: () => hale.endpoint.status() });
