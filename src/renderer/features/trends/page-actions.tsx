import { Plus, Ruler } from 'lucide-react';
import { useState } from 'react';
import { Button } from '#renderer/components/button.tsx';
import type { MetricName } from '#shared/metrics.ts';
import { ReadingModal } from './reading-modal.tsx';
import { UnitsModal } from './units-modal.tsx';

export function PageActions({ metric }: { metric?: MetricName }) {
  const [modal, setModal] = useState<'units' | 'reading'>();
  const close = () => setModal(undefined);
  return (
    <>
      <Button icon={Ruler} onPress={() => setModal('units')}>
        Units
      </Button>
      <Button variant="primary" icon={Plus} onPress={() => setModal('reading')}>
        Add reading
      </Button>
      {modal === 'units' && <UnitsModal onClose={close} />}
      {modal === 'reading' && <ReadingModal metric={metric ?? 'systolic'} onClose={close} />}
    </>
  );
}
