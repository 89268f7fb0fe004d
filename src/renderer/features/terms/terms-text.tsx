import { TERMS_SECTIONS } from './terms-sections.ts';
import styles from './terms.module.css';

export function TermsText() {
  const contact =
    'This copy of Hale has no operator, so there is no contact address. It runs on your own computer.';
  const sections = [...TERMS_SECTIONS, { title: 'Contact', paragraphs: [contact] }];
  return (
    <div className={styles.terms}>
      {sections.map(({ title, paragraphs }, index) => (
        <section key={title}>
          <h2>
            <span>{index + 1}.</span> {title}
          </h2>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
    </div>
  );
}
