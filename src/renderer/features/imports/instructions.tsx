import { type Ref, useImperativeHandle, useRef, useState } from 'react';
import { type Key, Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { GUIDES } from './guides.ts';
import styles from './instructions.module.css';

export interface GuideOpener {
  open(guide: 'garmin'): void;
}

export function Instructions({ ref }: { ref?: Ref<GuideOpener> }) {
  const guides = Object.entries(GUIDES);
  const [chosen, choose] = useState<Key | undefined>(guides[0]?.[0]);
  const tabs = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => ({
    open(guide) {
      choose(guide);
      tabs.current?.scrollIntoView({ block: 'center' });
      tabs.current?.querySelector<HTMLElement>(`[data-key="${guide}"]`)?.focus({ preventScroll: true });
    },
  }));

  return (
    <Tabs ref={tabs} selectedKey={chosen} onSelectionChange={choose} className={styles.instructions}>
      <h3>How to get your file</h3>
      <TabList aria-label="Where your data is" className={styles.tabs}>
        {guides.map(([id, { name }]) => (
          <Tab key={id} id={id} className={styles.tab}>
            {name}
          </Tab>
        ))}
      </TabList>
      {guides.map(([id, { steps, tip }]) => (
        <TabPanel key={id} id={id} className={styles.guide}>
          <ol className={styles.steps}>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p>{tip}</p>
        </TabPanel>
      ))}
    </Tabs>
  );
}
