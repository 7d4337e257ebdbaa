// From the call that opens the real side panel to its first paint, against an extension that is one line of HTML.
import { google, meetingIn } from '../support/advisor.js';
import { expect } from '../support/extension.js';
import { besideTrivial } from './support/beside-trivial.js';
import { median, report } from './support/index.js';

const RUNS = 21;

/** Runs in another page of the same extension, so that no debugger is attached to the panel. */
async function openAndClose() {
  const until = async (find) => {
    while (!(await find())) await new Promise((resolve) => setTimeout(resolve, 100));
    return find();
  };
  const panel = () => chrome.extension.getViews().find(({ location }) => location.pathname === '/sidepanel.html');
  const asked = performance.timeOrigin + performance.now();
  await chrome.sidePanel.open({ windowId: chrome.windows.WINDOW_ID_CURRENT });
  const paint = await until(() => panel()?.performance.getEntriesByName('first-contentful-paint')[0]);
  const painted = panel().performance.timeOrigin + paint.startTime;
  // The browser's sliding of the panel, in and then out, must not run into the next opening.
  await new Promise((resolve) => setTimeout(resolve, 500));
  panel().close();
  await until(() => !panel());
  await new Promise((resolve) => setTimeout(resolve, 500));
  return painted - asked;
}

await besideTrivial(async (extension, trivial) => {
  async function compare(name) {
    const [ours, theirs] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      ours.push(await extension.call(openAndClose));
      theirs.push(await trivial.evaluate(openAndClose));
    }
    report(`a trivial side panel, ms to first paint`, median(theirs));
    report(`side panel at ${name}, times a trivial one`, median(ours) / median(theirs), { atMost: 1.25 });
  }

  await compare('the welcome');
  await extension.visit(...google([30, 90, 150, 210, 270].map((minutes) => meetingIn(minutes, `Review ${minutes}`))));
  await expect.poll(extension.titles).toHaveLength(5);
  await compare('the agenda');
});
