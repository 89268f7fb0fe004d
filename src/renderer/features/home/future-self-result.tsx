import { Footprints, Heart, Mountain, Pencil, Signpost } from 'lucide-react';
import { IconButton } from '#renderer/components/button.tsx';
import { Chip } from '#renderer/components/chip.tsx';
import { horizonText } from '#shared/exercises.ts';
import type { ResultProps } from './questions.tsx';
import { Answer, Part } from './result-parts.tsx';
import styles from './result.module.css';

export function FutureSelfResult({ exercise: { answers }, onEdit }: ResultProps) {
  const { day, abilities, values = [], reason, obstacle, response, first_step, letter } = answers;
  return (
    <>
      <section className={styles.vision}>
        <div className={styles.heading}>
          <h2 tabIndex={-1}>{horizonText(answers)}</h2>
          <IconButton icon={Pencil} size="small" label="Edit the picture" onPress={() => onEdit(0)} />
        </div>
        <Answer text={day} />
      </section>
      <div className={styles.parts}>
        <Part title="What I can do" icon={Mountain} tone="green" onEdit={() => onEdit(1)}>
          <Answer text={abilities} />
        </Part>
        <Part title="Why it matters" icon={Heart} tone="red" onEdit={() => onEdit(2)}>
          {(reason?.trim() || values.length === 0) && <Answer text={reason} />}
          <div className={styles.values}>
            {values.map((value) => (
              <Chip key={value} tone="accent">
                {value}
              </Chip>
            ))}
          </div>
        </Part>
        <Part title="When it gets hard" icon={Signpost} tone="yellow" onEdit={() => onEdit(3)}>
          <Answer label="When this happens" text={obstacle} />
          <Answer label="I will" text={response} />
        </Part>
        <Part title="Starting now" icon={Footprints} tone="blue" onEdit={() => onEdit(4)}>
          <Answer label="My first step" text={first_step} />
          <Answer label="A note from my future self" text={letter} />
        </Part>
      </div>
      <p className={styles.footnote}>Your coach keeps this in mind when you talk.</p>
    </>
  );
}
