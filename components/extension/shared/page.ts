import { msg } from '@lit/localize';
import { ContextProvider } from '@lit/context';
import { css, type CSSResultGroup, html, type PropertyValues, type TemplateResult } from 'lit';
import type { Companion } from '../../../core/companion/definition/schema.js';
import type { PageData } from '../../../core/extension/host.js';
import type { Overview } from '../../../core/extension/overview.js';
import { applyBrand } from '../../theme/brand.js';
import { tokens } from '../../theme/index.js';
import { ignoreDoublePresses } from '../../warmup-agent/double-press.js';
import { Screen, screenContext, screenContextOf } from './screen.js';

const styles = css`
  :host {
    --warning: light-dark(#b26a00, #f0b35a);
    --warmup-display-font: Newsreader, Georgia, serif;
    --raised: light-dark(oklch(from var(--_background) 1 0 h), var(--_surface));
    --gutter: min(22px, 6vw);
    min-height: 100dvh;
    background: var(--_backdrop);
    background-attachment: fixed;
    color: var(--_text);
    font: 15px / 1.5 var(--_font);
  }
`;

const identityOf = ({ companion }: Overview): Partial<Companion['identity']> | undefined =>
  (companion as { identity?: Companion['identity'] } | undefined)?.identity;

export function renderAvatar(overview: Overview): TemplateResult {
  const picture = identityOf(overview)?.avatar;
  return picture ? html`<img class="avatar" alt="" src=${picture} />` : html`<span class="avatar"></span>`;
}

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

  protected override update(changed: PropertyValues): void {
    applyBrand(this, identityOf(this.overview)?.color);
    super.update(changed);
  }
}

/** For the pages that fill a tab. */
export const tabStyles = css`
  main.stack {
    --gap: 20px;
    max-width: 720px;
    margin-inline: auto;
    padding: clamp(20px, 6vw, 56px) var(--gutter) 80px;
  }
  header {
    display: flex;
    gap: 14px;
    align-items: center;
  }
  header .avatar {
    font-size: 20px;
  }
  h1 {
    flex: 1;
    font-size: clamp(28px, 6vw, 38px);
  }
`;
