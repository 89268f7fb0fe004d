import { useMutation } from '@tanstack/react-query';
import { Form } from '#renderer/components/form.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { SaveActions } from '#renderer/components/save-actions.tsx';
import { Select } from '#renderer/components/select.tsx';
import { Table } from '#renderer/components/table.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { useFields } from '#renderer/lib/use-fields.ts';
import type { ImportAnswers, ImportQuestion } from '#shared/imports.ts';
import styles from './imports.module.css';

interface QuestionModalProps {
  id: string;
  question: ImportQuestion;
  onClose: () => void;
}

/** The first rows of a file, over whatever it leaves open. */
export function QuestionModal({ id, question: { message, preview, choices }, onClose }: QuestionModalProps) {
  const fields = useFields<ImportAnswers>(
    Object.fromEntries(choices.map((choice) => [choice.id, choice.suggested ?? ''])),
    (answers) =>
      Object.fromEntries(choices.map((choice) => [choice.id, !answers[choice.id] && 'Choose one'])),
  );
  const save = useMutation({
    mutationFn: () => hale.imports.answer({ id, answers: fields.values }),
    onSuccess: onClose,
  });

  return (
    <Modal title="How should Hale read this file?" size="large" onClose={onClose}>
      <p>{message}</p>
      {preview && (
        <Table label="The first rows of the file" columns={preview.headings}>
          {preview.rows.map((row, rowIndex) => (
            <tr key={rowIndex}>
              {row.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </Table>
      )}
      <Form onSubmit={() => fields.validate() && !save.isPending && save.mutate()}>
        <div className={styles.choices}>
          {choices.map(({ id: choiceId, label, options }) => (
            <Select
              key={choiceId}
              label={label}
              options={options}
              placeholder="Choose"
              {...fields.bind(choiceId)}
              value={fields.values[choiceId] || null}
            />
          ))}
        </div>
        <SaveActions save={save} failure="The import did not start" label="Import" onCancel={onClose} />
      </Form>
    </Modal>
  );
}
