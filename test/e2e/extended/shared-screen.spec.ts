import { button, meetingIn, PANEL_SIZE } from '../../support/advisor.js';
import { expect, test } from '../../support/extension.js';
import { ics } from '../../support/feed-server.js';
import { intending } from '../../support/journal-entries.js';

const importDay = (extension, meetings) => extension.send('addFile', { name: 'Okafor.ics', texts: [ics(meetings)] });

/** Text and attributes, so tooltips and labels too, through every shadow root. */
const markup = (page) =>
  page.evaluate(() => {
    const within = (root) => [
      root.innerHTML,
      ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? within(shadowRoot) : [])),
    ];
    return within(document.body).join();
  });

test('showing or hiding titles holds in every window, and through a reload', async ({ extension }) => {
  await importDay(extension, [meetingIn(-35, 'Okafor review'), meetingIn(25, 'Harlow review')]);
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  const popup = await extension.open('popup.html');
  await button(popup, 'Show this meeting').waitFor();
  await button(panel, 'Show titles').waitFor();
  for (const page of [panel, popup]) expect(await markup(page)).not.toMatch(/okafor|harlow/i);

  await button(panel, 'Show titles').click();
  await expect(popup.getByText('Harlow review')).toBeVisible();
  await panel.reload();
  await expect(panel.getByText('Harlow review')).toBeVisible();
  await panel.keyboard.press('Escape');
  await expect(popup.getByText('Harlow review')).toHaveCount(0);
});

test('the journal hides its answers during a meeting, until they are asked for', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true, answerHistory: true });
  const intention = 'to let Margaret finish';
  const runs = [intending(intention), intending(intention)];
  const reflection = { runId: runs[0].id, reflectedAt: runs[0].startedAt, answer: 'kept', intention };
  await extension.send('importJournal', [...runs, reflection]);
  const journal = await extension.open('journal.html');
  const kept = journal.getByRole('row', { name: `${intention} 1` });
  await expect(kept).toBeVisible();

  await importDay(extension, [meetingIn(-10, 'Okafor review')]);
  await button(journal, 'Show answers').waitFor();
  await expect.poll(() => markup(journal)).not.toMatch(/margaret/i);
  await button(journal, 'Show answers').click();
  await expect(kept).toBeVisible();
});
