// "Warm up for …" on selected text, for CRMs that allow no embedding.
import { msg } from '@lit/localize';
import { browser } from 'wxt/browser';
import { tidyName } from '../../../core/crm/contact.js';
import { session } from '../../storage/areas.js';
import type { Change } from '../work.js';
import { openRitual } from './panel.js';

/** The browser keeps the item, so it is written again only for another language. */
export async function showMenuItem(): Promise<void> {
  const title = msg('Warm up for “%s”');
  if ((await session.get('menuTitle')).menuTitle === title) return;
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({ id: 'warm-up-for', title, contexts: ['selection'] });
  await session.set({ menuTitle: title });
}

export const openForSelection = (text: string, panel: Promise<number | undefined>): Promise<Change | undefined> =>
  openRitual({ source: 'context-menu', clientName: tidyName(text) }, panel);
