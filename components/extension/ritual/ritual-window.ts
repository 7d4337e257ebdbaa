import {
  css,
  type CSSResultGroup,
  html,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { keepFocus } from '../shared/keep-focus.js';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { choiceOnJoining, maskingEvents } from '../../../core/agenda/masking.js';
import { type Day, restOfDay } from '../../../core/agenda/timing.js';
import { userZone } from '../../../core/calendar/zone.js';
import { isBegun, type RitualState } from '../../../core/ritual/state.js';
import type { Opening } from '../../../core/runs/opening.js';
import type { MenuItem } from '../shared/action-menu.js';
import { pageItems } from '../shared/links.js';
import { isInMenu } from '../../warmup-agent/keys.js';
import { setMasked } from '../shared/mask-controls.js';
import { Page } from '../shared/page.js';
import './ritual-view.js';
import type { RitualView } from './ritual-view.js';

const styles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  main {
    flex: 1;
    min-height: 0;
  }
  footer {
    padding: 8px var(--gutter);
    border-top: 1px solid var(--_border);
  }
`;

/** What the popup, the side panel and the small window have in common: each shows one ritual at a time. */
export class RitualWindow extends Page {
  static override styles: CSSResultGroup = [Page.styles, styles];

  static override properties: PropertyDeclarations = { opening: { state: true } };

  /** The ritual that was opened here, or that the advisor has begun. A change in the calendar does not change it. */
  declare protected opening: Opening | undefined;
  protected day!: Day;
  private resumed?: Opening;
  private readonly onKeydown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && !event.isComposing) this.onEscape(event);
  };

  constructor() {
    super();
    keepFocus(this, () => this.focus());
    this.addEventListener('join', (event) => {
      const meeting = (event as CustomEvent<AgendaMeeting>).detail;
      this.host.setMaskChoice(choiceOnJoining(meeting, this.maskChoice, Date.now()));
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKeydown, { capture: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKeydown, { capture: true });
  }

  protected get ritual(): RitualView | null | undefined {
    return this.renderRoot?.querySelector<RitualView>('ritual-view');
  }

  override focus(): void {
    this.ritual?.focus();
  }

  open(opening: Opening, isResumed = false): void {
    this.opening = opening;
    if (isResumed) this.resumed = opening;
  }

  /** In a ritual Escape covers and uncovers the conversation, so there it may hide titles but never shows them. */
  protected onEscape(event: KeyboardEvent): void {
    if (event.repeat || isInMenu(event)) return;
    const mayBeShared = maskingEvents(this.overview.meetings, this.now).length > 0;
    if (mayBeShared && !this.masked && !this.ritual?.privacy.isCovered) setMasked(this, true);
  }

  protected renderRitual(opening: Opening, slotted: unknown, menuItems: MenuItem[] = []): TemplateResult {
    const onStateChange = ({ detail }: CustomEvent<RitualState>): void => {
      if (isBegun(detail)) this.opening ??= opening;
      this.requestUpdate();
    };
    return html`<ritual-view
      .opening=${opening}
      .isResumed=${opening === this.resumed}
      .menuItems=${[...menuItems, ...pageItems(this)]}
      @state-change=${onStateChange}
    >
      ${slotted}
    </ritual-view>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.day = restOfDay(this.overview.meetings, this.now, userZone());
  }
}
