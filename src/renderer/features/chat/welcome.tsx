import { Dumbbell, Moon, Salad, Wind } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { IconBadge } from '#renderer/components/icon-badge.tsx';
import { LogoMark } from '#renderer/components/logo.tsx';
import { useChatControls } from './chat-controls.ts';
import styles from './welcome.module.css';

const PROMPTS = [
  { text: 'How can I improve my sleep?', icon: Moon, tone: 'blue' },
  { text: "What's a healthy diet plan?", icon: Salad, tone: 'green' },
  { text: 'Help me create a fitness routine', icon: Dumbbell, tone: 'orange' },
  { text: 'How do I manage stress?', icon: Wind, tone: 'yellow' },
] as const;

export function Welcome({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className={styles.welcome}>
      <span className={styles.mark}>
        <LogoMark />
      </span>
      <h2>{title}</h2>
      <p className={styles.lead}>Ask a question, or tell Hale about a medicine, a symptom or a reading.</p>
      {children}
    </div>
  );
}

export function WelcomeWithPrompts() {
  const { send } = useChatControls();
  return (
    <Welcome title="Start a Conversation">
      <ul aria-label="Suggested prompts" className={styles.prompts}>
        {PROMPTS.map(({ text, icon, tone }) => (
          <li key={text}>
            <Button className={styles.prompt} onPress={() => send(text)}>
              <IconBadge icon={icon} tone={tone} />
              {text}
            </Button>
          </li>
        ))}
      </ul>
    </Welcome>
  );
}
