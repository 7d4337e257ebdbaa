import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'playwright/test';
import { MINUTE } from '../../../core/time.js';
import { expectDeletingToLeaveNothing } from '../../support/deleting.js';
import { launchFirefox, openInAddOn } from '../../support/firefox.js';
import { filesHolding } from '../../support/profile-search.js';
import { storedProfile, writeDatabases } from '../../support/stored-profile.js';

test('in Firefox too, what is deleted leaves the profile, and so do the old databases', async () => {
  test.setTimeout(4 * MINUTE);
  const profile = mkdtempSync(join(tmpdir(), 'warmup-'));
  const firefox = await launchFirefox({ userDataDir: profile });
  try {
    const page = await openInAddOn(firefox, 'options.html');
    async function send(command, ...input) {
      const reply = await page.evaluate((message) => chrome.runtime.sendMessage(message), { command, input });
      expect(reply.fault).toBeUndefined();
    }
    const overview = () => page.evaluate(async () => (await chrome.storage.session.get('overview')).overview);
    await expect.poll(overview, { timeout: 30_000 }).toBeTruthy();
    await expectDeletingToLeaveNothing({ profile, send, overview });

    const found = (...words) => expect.poll(() => filesHolding(profile, ...words), { timeout: 30_000 });
    await page.evaluate(writeDatabases, storedProfile(2).databases);
    await found('Jyxwold').not.toEqual([]);
    await page.evaluate(async () => {
      await chrome.storage.local.remove('migrated');
      await chrome.storage.session.clear();
      (await chrome.runtime.getBackgroundPage()).location.reload();
    });
    // No calendar is listed until the browser has answered about the policy.
    await expect.poll(async () => (await overview())?.calendars.length, { timeout: 30_000 }).toBe(2);
    const { calendars, faults } = await overview();
    expect(faults).toEqual([]);
    await send('deleteJournal');
    for (const { id } of calendars) await send('removeCalendar', id);
    await found('Jyxwold', 'Vexquoth').toEqual([]);
  } finally {
    await firefox.close();
    rmSync(profile, { recursive: true, force: true });
  }
});
