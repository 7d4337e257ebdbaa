import { msg } from '@lit/localize';
import { css, type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { phoneLink } from '../../../core/phone-link.js';
import '../shared/phone-code.js';
import { Screen } from '../shared/screen.js';

/** A longer link makes a code too fine for a camera. */
const LONGEST_LINK = 500;

const styles = css`
  :host {
    text-align: center;
  }
  phone-code {
    margin: 8px auto;
  }
`;

/** Under the closing before a journey: a code that opens the phone page with the intention. */
class PhoneOffer extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];
  static override properties: PropertyDeclarations = {
    intention: { attribute: false },
    clientName: { attribute: false },
    link: { state: true },
  };

  declare intention: string;
  declare clientName: string | undefined;
  /** Absent while the code is folded away. */
  declare private link: string | undefined;

  private async toggle(): Promise<void> {
    if (this.link) return void (this.link = undefined);
    const { holdsName, nameWords } = await import('../../../core/journal/names.js');
    const { phoneAddress } = this.settings;
    const link = phoneLink(phoneAddress, this.intention);
    const namesSomeone = holdsName(this.intention, nameWords(this.overview.meetings, this.clientName));
    this.link = namesSomeone || link.length > LONGEST_LINK ? phoneAddress : link;
    await this.updateComplete;
    this.scrollIntoView({ block: 'nearest' });
  }

  override render(): TemplateResult {
    const note =
      this.link === this.settings.phoneAddress
        ? msg('Scan this to warm up when you arrive. Your intention stays here, as it is long or may name someone.')
        : msg('Scan this, and breathe with your intention when you arrive.');
    const code = html`<phone-code .link=${this.link}></phone-code>
      <p class="quiet">${note}</p>`;
    return html`<button class="link" aria-expanded=${Boolean(this.link)} @click=${this.toggle}>
        ${msg('Take it with you on your phone')}
      </button>
      ${this.link && code}`;
  }
}

customElements.define('phone-offer', PhoneOffer);
