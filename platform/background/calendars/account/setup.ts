import { browser } from 'wxt/browser';
import type { AccountSetup } from '../../../../core/calendar/graph/account.js';
import type { MicrosoftApp } from '../../../../core/calendar/graph/app.js';
import type { Settings } from '../../../../core/settings/settings.js';

/** The firm's or the advisor's own app, or else the one that the publisher built in. */
export function appInUse({ microsoftClientId, microsoftTenant, microsoftCloud }: Settings): MicrosoftApp | undefined {
  if (microsoftClientId) return { clientId: microsoftClientId, tenant: microsoftTenant, cloud: microsoftCloud };
  const clientId = import.meta.env.WXT_MICROSOFT_CLIENT_ID;
  const tenant = microsoftTenant || (import.meta.env.WXT_MICROSOFT_TENANT ?? '');
  return clientId ? { clientId, tenant, cloud: microsoftCloud } : undefined;
}

export const accountSetup = (settings: Settings): AccountSetup | undefined =>
  settings.readMicrosoft ? { app: appInUse(settings), redirectUrl: browser.identity.getRedirectURL() } : undefined;
