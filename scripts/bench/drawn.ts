// When charts are on screen, as the page's own clock has it.
import type { BrowserContext, Page } from '@playwright/test';

/** No mark may move for this long, so that a chart that grows into place is timed to its end. */
const SETTLED_MS = 400;

/** A string, since the compiler adds helpers to a function that the page would lack. */
const WATCH = `
  const geometry = ['d', 'x', 'y', 'width', 'height'];
  window.drawing = { since: 0, changedAt: 0, charts: 0, shapes: '' };
  addEventListener('click', () => (drawing.since = performance.now()), true);
  new MutationObserver(() => {
    const now = performance.now();
    const marks = [...document.querySelectorAll('.recharts-rectangle, .recharts-sector, .recharts-curve')];
    const shapes = marks.flatMap((mark) => geometry.map((name) => mark.getAttribute(name))).join();
    if (shapes === drawing.shapes) return;
    const charts = new Set(marks.map((mark) => mark.closest('section'))).size;
    Object.assign(drawing, { shapes, charts, changedAt: now });
  }).observe(document, { subtree: true, childList: true, attributeFilter: geometry });`;

/** A browser with an empty cache, signed in as `owner`'s is. */
export async function coldBrowser(
  owner: Page,
  viewport: { width: number; height: number },
): Promise<BrowserContext> {
  const storageState = await owner.context().storageState();
  const context = await owner.context().browser()!.newContext({ viewport, storageState, bypassCSP: true });
  await context.addInitScript(WATCH);
  return context;
}

/** From the start of the navigation, or from the last click, until Recharts' marks of all the charts stand still. */
export async function untilDrawn(page: Page, charts: number): Promise<number> {
  const drawn = await page.waitForFunction(
    `drawing.charts >= ${charts} && drawing.changedAt > drawing.since &&
     performance.now() - drawing.changedAt > ${SETTLED_MS} && drawing.changedAt - drawing.since`,
    undefined,
    { polling: 100, timeout: 60_000 },
  );
  return Number(await drawn.jsonValue());
}

export async function openAndDraw(page: Page, url: string, charts: number): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'commit' });
  return untilDrawn(page, charts);
}
