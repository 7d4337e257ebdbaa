import { ToolbarPopup } from '../../components/extension/popup/toolbar-popup.js';
import { isContactPage } from '../../core/crm/contact.js';
import { activeTab, runInTab } from '../../platform/pages/active-tab.js';
import { claimRuns } from '../../platform/pages/claim-runs.js';
import { mount } from '../../platform/pages/mount.js';
import './size.css';

const popup = new ToolbarPopup();
for (const type of ['moved-to-panel', 'done']) popup.addEventListener(type, () => close());

async function offerContact(): Promise<void> {
  if (popup.tab && isContactPage(popup.tab.url)) popup.contact = await runInTab(popup.tab.id, '/read-contact.js');
}

void mount(popup, async () => {
  popup.tab = await activeTab();
  void offerContact();
  await claimRuns(popup);
});
