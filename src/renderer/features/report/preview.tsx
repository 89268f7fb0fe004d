import { useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Report } from '#shared/report.ts';
import styles from './preview.module.css';
import { Sheet } from './sheet.tsx';
import { footerText } from './wording.ts';

/** US Letter, in CSS pixels. */
const PAPER_WIDTH = 816;

function useZoomToFit() {
  const frame = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setZoom((entry?.contentRect.width ?? 0) / PAPER_WIDTH || 1),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return { frame, zoom };
}

/** The sheet on screen, and a copy that is all there is when the window is printed. */
export function Preview({ report, questions }: { report: Report; questions: string }) {
  const { frame, zoom } = useZoomToFit();
  const footer = footerText(report);
  useEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--report-footer', `"${CSS.escape(footer)}"`);
    return () => void style.removeProperty('--report-footer');
  }, [footer]);

  const sheet = <Sheet report={report} questions={questions} />;
  return (
    <section ref={frame} aria-label="Preview" className={styles.frame}>
      <div className={styles.paper} style={{ zoom }}>
        {sheet}
      </div>
      {createPortal(<div className={styles.printed}>{sheet}</div>, document.body)}
    </section>
  );
}
