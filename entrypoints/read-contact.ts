import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { readContactName } from '../core/crm/contact.js';

export default defineUnlistedScript(() => readContactName(document, location.href));
