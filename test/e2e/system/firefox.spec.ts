// The main job in Firefox. .ci/checks/firefox.sh builds the add-on and sets FIREFOX_PATH.
import { expect, test } from 'playwright/test';
import { MINUTE } from '../../../core/time.js';
import { ANSWERS, google, meetingIn } from '../../support/advisor.js';
import { launchFirefox, openInAddOn } from '../../support/firefox.js';

/** Runs inside an extension page, on the sidebar or a window: no driver can reach those itself. */
function inView({ type, click, answer }) {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => [node, ...(node.shadowRoot ? all(node.shadowRoot) : [])]);
  const view = chrome.extension
    .getViews(type === 'sidebar' ? { type } : {})
    .findLast(({ location }) => location.pathname === '/sidepanel.html');
  const nodes = view ? all(view.document) : [];
  if (answer) {
    const box = nodes.find((node) => node.localName === 'input' && node.type === 'text');
    Object.assign(box, { value: answer }).dispatchEvent(new view.Event('input', { bubbles: true }));
  }
  if (click) nodes.find((node) => node.localName === 'button' && node.textContent.trim() === click).click();
  return nodes
    .filter((node) => ['p', 'h2', 'button'].includes(node.localName))
    .map((node) => node.textContent)
    .join(' ')
    .replace(/\s+/g, ' ');
}

test('from a calendar page to the nudge, and through the ritual in the sidebar and in a window', async () => {
  test.setTimeout(4 * MINUTE);
  const firefox = await launchFirefox();
  try {
    const [address, body] = google([meetingIn(5)]);
    const calendar = await firefox.newPage();
    await calendar.setRequestInterception(true);
    calendar.on('request', (request) =>
      request.url() === address ? request.respond({ contentType: 'text/html; charset=utf-8', body }) : request.abort(),
    );
    await calendar.goto(address);

    const page = await openInAddOn(firefox, 'popup.html');
    const soon = (value) => expect.poll(value, { timeout: 20_000 });
    await soon(() => page.evaluate(async () => Object.keys(await chrome.notifications.getAll()))).toHaveLength(1);
    await soon(() => page.evaluate(() => chrome.action.getBadgeText({}))).toMatch(/^\dm$/);

    const ritualIn = (type) => ({
      shows: (text, timeout = 20_000) =>
        expect.poll(() => page.evaluate(inView, { type }), { timeout }).toContain(text),
      click: (click, answer = undefined) => page.evaluate(inView, { type, click, answer }),
    });
    async function reachOffer(ritual) {
      await ritual.shows("Yes, I'm ready");
      await ritual.shows('Harlow annual review');
      await ritual.click("Yes, I'm ready");
      for (const answer of ANSWERS) await ritual.click('Send', answer);
    }

    // A notification's click is no gesture to Firefox, and neither is this call: both get a window.
    const openPanel = async (asClick) => {
      const { host, overview } = document.querySelector('toolbar-popup');
      const open = () =>
        host.openPanel({ id: crypto.randomUUID(), opening: { source: 'nudge', meeting: overview.meetings[0] } });
      if (!asClick) return open();
      const button = Object.assign(document.createElement('button'), {
        id: 'open',
        textContent: 'Open',
        onclick: open,
      });
      document.body.append(Object.assign(button, { style: 'position: fixed; inset: 0; z-index: 1' }));
    };
    await page.evaluate(openPanel, true);
    await page.click('#open');
    const sidebar = ritualIn('sidebar');
    await reachOffer(sidebar);
    await sidebar.click("Yes, let's do it");
    await sidebar.click('Begin breathing');
    await sidebar.shows('Let that guide you.', 90_000);

    await page.evaluate(openPanel, false);
    await soon(() => page.evaluate(async () => (await chrome.windows.getAll()).map(({ type }) => type))).toContain(
      'popup',
    );
    const window = ritualIn('window');
    await reachOffer(window);
    await window.click("No thanks, I'm ready");
    await window.shows('for your client to feel heard.');
  } finally {
    await firefox.close();
  }
});
