import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { GUIDES } from './guides.ts';
import styles from './instructions.module.css';

export function Instructions() {
  const guides = Object.entries(GUIDES);
  return (
    <Tabs className={styles.instructions}>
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
