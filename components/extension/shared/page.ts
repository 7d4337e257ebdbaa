import { msg } from '@lit/localize';
import { ContextProvider } from '@lit/context';
import { css, type CSSResultGroup, html, type PropertyValues, type TemplateResult } from 'lit';
import type { Companion } from '../../../core/companion/definition/schema.js';
import type { PageData } from '../../../core/extension/host.js';
import { applyBrand } from '../../theme/brand.js';
import { tokens } from '../../theme/index.js';
import { ignoreDoublePresses } from '../../warmup-agent/double-press.js';
import { Screen, screenContext, screenContextOf } from './screen.js';

const styles = css`
  :host {
    --warning: light-dark(#b26a00, #f0b35a);
    min-height: 100dvh;
    background: var(--_background);
    color: var(--_text);
    font: 15px / 1.5 var(--_font);
  }
`;

/** The outermost screen of one of the extension's pages. It provides the theme and the context to all inside it. */
export class Page extends Screen {
  static override styles: CSSResultGroup = [tokens, Screen.styles, styles];

  readonly isTranslated: boolean = true;
  private readonly provider = new ContextProvider(this, { context: screenContext });

  constructor() {
    super();
    ignoreDoublePresses(this);
  }

  provide(data: PageData): void {
    const context = screenContextOf(data);
    Object.assign(this, context);
    this.provider.setValue(context);
    this.setAttribute('theme', data.overview.settings.theme);
  }

  /** The title of its tab or window. */
  get documentTitle(): string {
    return msg('Warm-Up with Lydia');
  }

  private get identity(): Partial<Companion['identity']> | undefined {
    return (this.overview.companion as { identity?: Companion['identity'] } | undefined)?.identity;
  }

  protected override update(changed: PropertyValues): void {
    applyBrand(this, this.identity?.color);
    super.update(changed);
  }

  protected renderAvatar(): TemplateResult {
    const { voice } = this.overview;
    const picture = this.identity?.avatar;
    return picture
      ? html`<img class="avatar" alt="" src=${picture} />`
      : html`<span class="avatar" aria-hidden="true">${[...voice.name][0]}</span>`;
  }
}

/** For the pages that fill a tab. */
export const tabStyles = css`
  main.stack {
    --gap: 20px;
    max-width: 720px;
    margin-inline: auto;
    padding: clamp(20px, 6vw, 56px) clamp(12px, 4vw, 24px) 80px;
  }
  header {
    display: flex;
    gap: 14px;
    align-items: center;
  }
  header .avatar {
    width: 44px;
    height: 44px;
    font-size: 22px;
  }
  h1 {
    flex: 1;
    font-size: clamp(26px, 6vw, 32px);
  }
`;
