import { Check, ChevronDown } from 'lucide-react';
import {
  Button,
  ListBox,
  ListBoxItem,
  Popover,
  Select as AriaSelect,
  SelectValue,
} from 'react-aria-components';
import { classNames } from '#renderer/lib/class-names.ts';
import field from './field.module.css';
import { FieldParts, type FieldProps } from './field.tsx';
import styles from './select.module.css';

export interface ChoiceProps<Value extends string> extends FieldProps {
  options: readonly { value: Value; label: string }[];
  value: Value | null;
  onChange: (value: Value) => void;
}

interface SelectProps<Value extends string> extends ChoiceProps<Value> {
  placeholder?: string;
  isRequired?: boolean;
  isDisabled?: boolean;
}

export function Select<Value extends string>({
  options,
  onChange,
  label,
  hideLabel,
  description,
  error,
  className,
  ...props
}: SelectProps<Value>) {
  return (
    <AriaSelect
      {...props}
      onChange={(key) => onChange(key as Value)}
      validationBehavior="aria"
      isInvalid={Boolean(error)}
      className={classNames(field.field, className)}
    >
      <FieldParts {...{ label, hideLabel, description, error }}>
        <Button className={classNames(field.control, styles.trigger)}>
          <SelectValue className={styles.value}>
            {({ selectedText, defaultChildren }) => selectedText || defaultChildren}
          </SelectValue>
          <ChevronDown aria-hidden />
        </Button>
      </FieldParts>
      <Popover className={styles.popover} offset={4} maxHeight={320}>
        <ListBox className={styles.list}>
          {options.map((option) => (
            <ListBoxItem
              key={option.value}
              id={option.value}
              textValue={option.label}
              className={styles.option}
            >
              {option.label}
              <Check aria-hidden />
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}
