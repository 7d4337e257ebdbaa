import { ToolbarPopup } from '../../components/toolbar-popup/toolbar-popup.js';
import { isContactPage } from '../../core/crm/contact.js';
import { send } from '../../platform/messages.js';
import { activeTab, runInTab } from '../../platform/page/active-tab.js';
import { mount } from '../../platform/page/mount.js';
import './size.css';

const popup = new ToolbarPopup();
popup.addEventListener('moved-to-panel', () => close());

async function offerContact(): Promise<void> {
  if (popup.tab && isContactPage(popup.tab.url)) popup.contact = await runInTab(popup.tab.id, '/read-contact.js');
}

void mount(popup, async ({ settings }) => {
  popup.tab = await activeTab();
  void offerContact();
  if (settings.resume) popup.opening = await send('interruptedRun');
});
