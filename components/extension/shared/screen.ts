import { msg } from '@lit/localize';
import { ContextConsumer, createContext } from '@lit/context';
import { type CSSResultGroup, html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { isMasked, type MaskChoice } from '../../../core/agenda/masking.js';
import type { Host, PageData } from '../../../core/extension/host.js';
import type { Overview } from '../../../core/extension/overview.js';
import type { Settings } from '../../../core/settings/settings.js';
import { describeError } from './fault-sentences.js';
import { screenStyles } from './styles.js';

export interface ScreenContext extends PageData {
  /** Whether titles, names and intentions are to be left out, in case the screen is shared. */
  masked: boolean;
}

export function screenContextOf(data: PageData): ScreenContext {
  const { overview, maskChoice, now } = data;
  if (!isMasked(overview.meetings, maskChoice, now)) return { ...data, masked: false };
  // An imported invitation is often named after its meeting.
  const calendars = overview.calendars.map((each) =>
    each.kind === 'file' ? { ...each, name: msg('A calendar file') } : each,
  );
  return { ...data, overview: { ...overview, calendars }, masked: true };
}

export const warning = (text: string | false | undefined): TemplateResult | typeof nothing =>
  text ? html`<p class="warning">${text}</p>` : nothing;

/** A page provides it, and every screen inside takes it. */
export const screenContext = createContext<ScreenContext>(Symbol('screen'));

/** A part of the extension's pages: it shows the overview, and asks the host for anything else. */
export class Screen extends LitElement {
  static override styles: CSSResultGroup = screenStyles;
  static override properties: PropertyDeclarations = {
    overview: { attribute: false },
    host: { attribute: false },
    now: { attribute: false },
    maskChoice: { attribute: false },
    masked: { attribute: false },
    error: { state: true },
  };

  declare overview: Overview;
  declare host: Host;
  declare now: number;
  declare maskChoice: MaskChoice;
  declare masked: boolean;
  declare error: string | undefined;
  /** Names that an error may quote. They are left out of it while the screen may be shared. */
  protected readonly privateNames = new Set<string>();
  private readonly unsaved = new Set<Partial<Settings>>();

  constructor() {
    super();
    new ContextConsumer(this, {
      context: screenContext,
      subscribe: true,
      callback: (given) => Object.assign(this, given),
    });
  }

  /** With the changes that are still on their way, so that a redraw does not flick a switch back. */
  get settings(): Settings {
    return [...this.unsaved].reduce<Settings>((sofar, change) => ({ ...sofar, ...change }), this.overview.settings);
  }

  protected async store(change: Partial<Settings>): Promise<void> {
    this.unsaved.add(change);
    await this.host.send('changeSettings', change).finally(() => this.unsaved.delete(change));
    this.emit('settings-saved');
  }

  save(change: Partial<Settings>): Promise<void> {
    return this.attempt(() => this.store(change));
  }

  /** Runs what the advisor asked for, and keeps the reason if it is refused. */
  async attempt(action: () => Promise<unknown>): Promise<void> {
    this.error = undefined;
    try {
      await action();
    } catch (error) {
      this.error = describeError(error);
    }
  }

  protected renderError(): TemplateResult | typeof nothing {
    if (!this.error) return nothing;
    const hidden = this.masked ? [...this.privateNames].sort((a, b) => b.length - a.length) : [];
    const error = hidden.reduce((text, name) => text.replaceAll(name, '•••'), this.error);
    return html`<p class="warning" role="alert">${error}</p>`;
  }

  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
