import { browser } from 'wxt/browser';
import type { Host } from '../../core/extension/host.js';
import { FaultError } from '../../core/faults.js';
import type { Viewer } from '../../core/runs/run-record.js';
import { send } from '../messaging/messages.js';
import { session } from '../storage/session.js';
import { managedValues } from '../storage/area.js';
import { openPanelOrWindow } from './side-panel.js';
import { runInTab } from './active-tab.js';
import { streamFromWorker } from './model-stream.js';

export function createHost(windowId: number | undefined, viewer: Viewer): Host {
  return {
    send,
    viewer,
    setMaskChoice: (maskChoice) => void session.set({ maskChoice }),
    installation: async () => ({
      policy: await managedValues(),
      chromium: import.meta.env.FIREFOX
        ? undefined
        : {
            id: browser.runtime.id,
            version: browser.runtime.getManifest().version,
            updateUrl: browser.runtime.getManifest().update_url,
          },
    }),
    streamFromModel: streamFromWorker,
    requestHosts: (origins, data = []) =>
      browser.permissions.request({ origins, ...(import.meta.env.FIREFOX && { data_collection: data }) }),
    openOptions: () => browser.runtime.openOptionsPage(),

    async openSetting(control) {
      await browser.tabs.create({ url: `/options.html#${control}` });
    },

    async openPanel(run) {
      const sendTo = async (id: number | undefined): Promise<void> => {
        if (run && id !== undefined) await send('saveRun', { ...run, from: viewer, to: `window ${id}` });
      };
      // The panel takes the focus, which closes a popup: so the ritual is sent first, but not waited for.
      const [, holder] = await Promise.all([sendTo(windowId), openPanelOrWindow(windowId)]);
      if (holder !== windowId) await sendTo(holder);
    },

    async copyDiagnostic(tabId) {
      const diagnostic = await runInTab(tabId, '/describe-calendar.js');
      if (!diagnostic) throw new FaultError({ code: 'tab-unreachable' });
      await navigator.clipboard.writeText(diagnostic);
    },
  };
}
