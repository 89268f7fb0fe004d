import { RadioButton, RadioField, RadioGroup } from 'react-aria-components';
import { classNames } from '#renderer/lib/class-names.ts';
import field from './field.module.css';
import { FieldParts } from './field.tsx';
import styles from './segmented-control.module.css';
import type { ChoiceProps } from './select.tsx';

/** A few choices, all in view. To assistive technology it is a radio group. */
export function SegmentedControl<Value extends string>({
  options,
  value,
  onChange,
  className,
  ...parts
}: ChoiceProps<Value>) {
  return (
    <RadioGroup
      value={value}
      onChange={(chosen) => onChange(chosen as Value)}
      orientation="horizontal"
      className={classNames(field.field, className)}
    >
      <FieldParts {...parts}>
        <div className={styles.track}>
          {options.map((option) => (
            <RadioField key={option.value} value={option.value}>
              <RadioButton className={styles.segment}>{option.label}</RadioButton>
            </RadioField>
          ))}
        </div>
      </FieldParts>
    </RadioGroup>
  );
}
