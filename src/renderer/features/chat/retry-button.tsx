import { RotateCw } from 'lucide-react';
import { Button } from '#renderer/components/button.tsx';
import { useChatControls } from './chat-controls.ts';

export function RetryButton({ turnId }: { turnId: string }) {
  const { isBusy, retry } = useChatControls();
  return (
    <Button size="small" icon={RotateCw} isDisabled={isBusy} onPress={() => retry(turnId)}>
      Try again
    </Button>
  );
}
