import { useQuery } from '@tanstack/react-query';
import { hale } from './hale.ts';

export const usePlans = () => useQuery({ queryKey: ['plans', 'list'], queryFn: () => hale.plans.list() });
