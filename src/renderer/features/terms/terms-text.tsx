import { QueryState } from '#renderer/components/query-state.tsx';
import { useAppInfo } from '#renderer/lib/app-info.ts';
import { useServer } from '#renderer/lib/server.ts';
import { termsSections } from './terms-sections.ts';
import styles from './terms.module.css';

export function TermsText() {
  const server = useServer();
  return (
    <div className={styles.terms}>
      <QueryState query={useAppInfo()}>
        {({ operatorContact }) =>
          termsSections(operatorContact, server?.host).map(({ title, paragraphs }, index) => (
            <section key={title}>
              <h2>
                <span>{index + 1}.</span> {title}
              </h2>
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </section>
          ))
        }
      </QueryState>
    </div>
  );
}
