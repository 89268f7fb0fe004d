import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Fails on any serious or critical axe-core finding in what the page shows, in light and in dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    // With motion reduced, no color is measured halfway through a transition.
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Axe's default mode opens a second page, which Electron cannot do.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
      );
    expect(findings, `axe-core findings in ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}
