import { api, LightningElement, wire } from 'lwc';
import { loadScript } from 'lightning/platformResourceLoader';
import { getFieldValue, getRecord } from 'lightning/uiRecordApi';
import SCRIPT from '@salesforce/resourceUrl/warmupAgent';
import NAME from '@salesforce/schema/Contact.Name';

export default class ClientWarmup extends LightningElement {
  @api recordId;
  @api pace;
  @api closedShadowRoot = false;

  @wire(getRecord, { recordId: '$recordId', fields: [NAME] }) contact;

  isLoaded = false;
  hasFailed = false;

  /** A list of one, because only a list has keys: each record gets an element of its own. */
  get recordIds() {
    return this.isLoaded && this.recordId ? [this.recordId] : [];
  }

  /** The wire holds the last contact until the next one arrives. Its ids have 18 characters; a page's may have 15. */
  get clientName() {
    const record = this.contact?.data;
    return record?.id.startsWith(this.recordId) ? getFieldValue(record, NAME) : undefined;
  }

  async connectedCallback() {
    try {
      await loadScript(this, SCRIPT);
      // Each element reads this when it first joins the page.
      if (this.closedShadowRoot) customElements.get('warmup-agent').shadowRootOptions = { mode: 'closed' };
      this.isLoaded = true;
    } catch (error) {
      console.error(error);
      this.hasFailed = true;
    }
  }

  renderedCallback() {
    // A template cannot listen for a name with a hyphen. Adding the same listener again does nothing.
    this.template.querySelector('warmup-agent')?.addEventListener('warmup-end', this.passOnReport);
  }

  passOnReport = ({ detail }) => this.dispatchEvent(new CustomEvent('report', { detail }));
}
