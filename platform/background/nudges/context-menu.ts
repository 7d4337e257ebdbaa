// "Warm up for …" on selected text, for CRMs that allow no embedding.
import { browser } from 'wxt/browser';
import { tidyName } from '../../../core/crm/contact.js';
import type { Change } from '../work.js';
import { openRitual } from './panel.js';

export async function addMenuItem(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({ id: 'warm-up-for', title: 'Warm up for “%s”', contexts: ['selection'] });
}

export const openForSelection = (text: string, panel: Promise<number | undefined>): Promise<Change | undefined> =>
  openRitual({ source: 'context-menu', clientName: tidyName(text) }, panel);
