// What the extension does away from Google and Outlook: CRM calendars, record pages and selected names.
import { buildSite, serveSite } from '../../../scripts/site.js';
import { button, chooseMore, finishWithoutBreathing, meetingIn, openRow, outlook } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';

test('a CRM’s FullCalendar is read only once the advisor adds the site, and forgotten when they remove it', async ({
  extension,
}) => {
  await buildSite();
  const site = await serveSite(0);
  const tab = await extension.context.newPage();
  await tab.goto(new URL('/crm/calendar/', site.url.replace('localhost', '127.0.0.1')).href);
  await expect(tab.locator('.fc-event').first()).toBeVisible();
  await extension.send('refresh');
  expect(await extension.titles()).toEqual([]);

  await extension.preapprove(LOOPBACK);
  await tab.bringToFront();
  await chooseMore(await extension.clickToolbarButton(tab), 'Read the calendar on this site');
  await expect.poll(extension.titles).not.toEqual([]);
  for (const title of await extension.titles()) await expect(tab.getByText(title).first()).toBeAttached();

  const options = await extension.open('options.html');
  await openRow(options, '127.0.0.1');
  await button(options, 'Remove 127.0.0.1').click();
  await expect.poll(extension.titles).toEqual([]);
  await site.close();
});

test('Outlook behind a company proxy is read at every later visit', async ({ extension }) => {
  await extension.preapprove('https://outlook.office.com.mcas.ms/*');
  const options = await extension.open('options.html');
  await openRow(options, 'Add a calendar');
  await options.getByText('Read the calendar on another site').click();
  await options.getByLabel('Site', { exact: true }).fill('outlook.office.com.mcas.ms');
  await button(options, 'Add site').click();
  await expect.poll(() => extension.call(() => chrome.scripting.getRegisteredContentScripts())).toHaveLength(1);
  await extension.visit('https://outlook.office.com.mcas.ms/calendar/view/week', outlook([meetingIn(4)])[1]);
  await expect.poll(extension.notifications).toHaveLength(1);
});

test('on a record page, the toolbar click alone lets the popup offer the contact’s name', async ({ extension }) => {
  const tab = await extension.visit(
    'https://app.hubspot.com/contacts/1/record/0-1/2',
    '<h2 data-selenium-test="highlightTitle">Ana Reyes</h2>',
  );
  const popup = await extension.clickToolbarButton(tab);
  await button(popup, 'Warm up for Ana Reyes').click();
  await finishWithoutBreathing(popup);
  await expect(popup.getByText('the space you create for Ana Reyes to feel heard')).toBeVisible();
  expect((await extension.call(() => chrome.permissions.getAll())).origins.join()).not.toContain('hubspot');
});

test('"Warm up for …" takes the selection as the name, in a small window where the panel is refused', async ({
  extension,
}) => {
  const opened = extension.context.waitForEvent('page');
  await extension.worker().evaluate(() => {
    chrome.sidePanel.open = () => Promise.reject(new Error('No gesture'));
    chrome.contextMenus.onClicked.dispatch({ menuItemId: 'warm-up-for', selectionText: ' Ana  Reyes, ' });
  });
  const window = await opened;
  await finishWithoutBreathing(window);
  await expect(window.getByText('for Ana Reyes to feel heard')).toBeVisible();
  await extension.call(() => chrome.contextMenus.update('warm-up-for', { enabled: true }));
});
