import { useProfile } from '#renderer/lib/profile.ts';
import { personaById } from '#shared/personas.ts';

export function usePersonaName(): string {
  const { data: profile } = useProfile();
  return personaById(profile?.preferences.assistant_persona?.id)?.name ?? 'Your coach';
}
