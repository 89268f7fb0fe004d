import { useQuery } from '@tanstack/react-query';
import { hale } from './hale.ts';

export const useAppInfo = () =>
  useQuery({ queryKey: ['app-info'], queryFn: () => hale.app.info(), staleTime: Infinity });
