import { useEffect, useId } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';

/** The id for a flag's card, which comes into view and takes the focus when `?flag=` names it. */
export function useLinkedFlag(id: string) {
  const cardId = useId();
  const { key } = useLocation();
  const isLinked = useSearchParams()[0].get('flag') === id;
  useEffect(() => {
    const card = isLinked ? document.getElementById(cardId) : null;
    card?.scrollIntoView({ block: 'center' });
    card?.focus({ preventScroll: true });
  }, [isLinked, cardId, key]);
  return cardId;
}
