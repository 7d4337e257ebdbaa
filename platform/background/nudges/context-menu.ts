// "Warm up for …" on selected text, for CRMs that allow no embedding.
import { msg } from '@lit/localize';
import { browser } from 'wxt/browser';
import { tidyName } from '../../../core/crm/contact.js';
import type { Change } from '../work.js';
import { openRitual, type Panel } from './panel.js';

export async function showMenuItem(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({ id: 'warm-up-for', title: msg('Warm up for “%s”'), contexts: ['selection'] });
}

export const openForSelection = (text: string, panel: Panel): Promise<Change | undefined> =>
  openRitual({ source: 'context-menu', clientName: tidyName(text) }, panel);
