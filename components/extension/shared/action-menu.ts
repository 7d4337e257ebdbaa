import { css, html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keepFocus } from './keep-focus.js';
import { screenStyles } from './styles.js';

export interface MenuItem {
  label: string;
  /** A second, quieter line. */
  detail?: string;
  href?: string;
  act?: () => void;
  /** Unfolds under the label when the item is chosen, and the menu stays open. */
  answer?: string;
}

/** The room kept between a menu and the window's edge. */
const MARGIN = 8;

const styles = css`
  [role='menu'] {
    inset: auto;
    width: min(264px, 100vw - 16px);
    max-height: calc(100dvh - 16px);
    margin: 0;
    padding: 6px;
    border: 1px solid var(--_border);
    border-radius: 18px;
    background: light-dark(var(--_background), var(--_surface));
    box-shadow: 0 8px 28px rgb(0 0 0 / 22%);
    color: var(--_text);
    font-size: 14px;
    line-height: 1.35;
    white-space: normal;
  }
  [role='menuitem'] {
    display: grid;
    width: 100%;
    padding: 8px 10px;
    border: 0;
    border-radius: 12px;
    outline-offset: -2px;
    background: none;
    color: inherit;
    text-align: start;
    text-decoration: none;
  }
  [role='menuitem']:is(:hover, :focus-visible) {
    background: color-mix(in srgb, var(--_text) 7%, transparent);
  }
`;

/** A button that opens a menu, with the keys of the WAI-ARIA menu button pattern. It is "⋯" unless it has `text`. */
export class ActionMenu extends LitElement {
  static override styles = [screenStyles, styles];
  static override properties: PropertyDeclarations = {
    label: {},
    text: {},
    items: { attribute: false },
    isOpen: { state: true },
    isAnswered: { state: true },
  };

  /** Tells one menu from another. It is no attribute, since an id from a calendar may hold a title. */
  name?: string;
  declare label: string;
  declare text: string | undefined;
  declare items: MenuItem[];
  declare private isOpen: boolean | undefined;
  declare private isAnswered: boolean | undefined;

  constructor() {
    super();
    keepFocus(this, () => (this.controls[0] ?? this).focus());
  }

  private get opener(): HTMLButtonElement {
    return this.renderRoot.querySelector('[aria-haspopup]') as HTMLButtonElement;
  }

  private get menu(): HTMLElement {
    return this.renderRoot.querySelector('[popover]') as HTMLElement;
  }

  private get controls(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>('[role=menuitem]')];
  }

  override focus(): void {
    this.opener.focus();
  }

  private close(): void {
    this.focus();
    this.menu.hidePopover();
  }

  private async onBeforeToggle({ newState }: ToggleEvent): Promise<void> {
    this.isOpen = newState === 'open';
    this.isAnswered = false;
    if (!this.isOpen) return;
    // By the next frame the menu shows, and so has a size.
    await new Promise(requestAnimationFrame);
    this.place();
    this.controls[0]?.focus();
  }

  /** Under its button, or over it where there is no room. */
  private place(): void {
    const { top, bottom, right } = this.opener.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = this.menu;
    const fitsBelow = bottom + offsetHeight + MARGIN <= innerHeight;
    style.top = `${Math.max(MARGIN, fitsBelow ? bottom : top - offsetHeight)}px`;
    style.left = `${Math.max(MARGIN, right - offsetWidth)}px`;
  }

  protected override updated(): void {
    if (this.isOpen) this.place();
  }

  private onOpenerKeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    this.opener.click();
  }

  private onMenuKeydown(event: KeyboardEvent): void {
    if (event.key === 'Tab') return this.close();
    if (event.key === 'Escape') {
      event.preventDefault();
      return this.close();
    }
    const { controls } = this;
    const at = controls.indexOf(event.target as HTMLElement);
    if (event.key === ' ' && event.target instanceof HTMLAnchorElement) return event.target.click();
    const to = { ArrowDown: (at + 1) % controls.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    controls.at(to)?.focus();
  }

  override render(): TemplateResult {
    return html`<button
        class=${this.text ? 'link' : 'icon'}
        popovertarget="menu"
        aria-haspopup="menu"
        aria-expanded=${this.isOpen ? 'true' : 'false'}
        aria-label=${this.text ?? this.label}
        @keydown=${this.onOpenerKeydown}
      >
        ${this.text ?? '⋯'}
      </button>
      <div
        id="menu"
        popover
        role="menu"
        aria-label=${this.text ?? this.label}
        @beforetoggle=${this.onBeforeToggle}
        @keydown=${this.onMenuKeydown}
      >
        ${this.isOpen ? this.items.map((item) => this.renderItem(item)) : nothing}
      </div>`;
  }

  private renderItem({ label, detail, href, act, answer }: MenuItem): TemplateResult {
    const choose = (): void => {
      if (answer) this.isAnswered = !this.isAnswered;
      else this.close();
      act?.();
    };
    if (href) {
      // A link that has left the page is not followed, so the menu closes a moment later.
      const closeSoon = (): void => void setTimeout(choose);
      return html`<a role="menuitem" tabindex="-1" href=${href} target="_blank" rel="noreferrer" @click=${closeSoon}>
        ${label}
      </a>`;
    }
    return html`<button role="menuitem" tabindex="-1" @click=${choose}>
      ${label}
      <span class="quiet" aria-live=${answer ? 'polite' : nothing}>${this.isAnswered && answer ? answer : detail}</span>
    </button>`;
  }
}

customElements.define('action-menu', ActionMenu);
