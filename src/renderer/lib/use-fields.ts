import { useState } from 'react';

export type FieldErrors<Values> = Partial<Record<keyof Values, string | false>>;

const shown = (error: string | false | undefined) => error || undefined;

/** A form's values and errors. Errors appear on `validate`, and each clears when its field is edited. */
export function useFields<Values extends object>(
  initial: Values,
  check: (values: Values) => FieldErrors<Values>,
) {
  const [values, setValues] = useState(initial);
  const [errors, setErrors] = useState<FieldErrors<Values>>({});

  return {
    values,
    bind: <Name extends keyof Values>(name: Name) => ({
      value: values[name],
      error: shown(errors[name]),
      onChange: (value: Values[Name]) => {
        setValues((current) => ({ ...current, [name]: value }));
        setErrors((current) => ({ ...current, [name]: false }));
      },
    }),
    /** True when nothing is wrong. */
    validate: () => {
      const found = check(values);
      setErrors(found);
      return !Object.values(found).some(Boolean);
    },
    clearErrors: () => setErrors({}),
  };
}

export type Fields<Values extends object> = ReturnType<typeof useFields<Values>>;
