import { css, type CSSResultGroup, type PropertyValues } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { choiceOnJoining } from '../../../core/agenda/masking.js';
import { type Day, restOfDay } from '../../../core/agenda/timing.js';
import { userZone } from '../../../core/calendar/zone.js';
import { Page } from './page.js';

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
    padding: 4px 18px;
    border-top: 1px solid var(--_border);
  }
`;

/** The first half of a double click may move things, and the second would land on whatever slid under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  const isInText = event.composedPath()[0] instanceof HTMLInputElement;
  if (event.detail < 2 || isInText) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The popup or the side panel: a window that may be on a shared screen while a meeting is under way. */
export abstract class RitualWindow extends Page {
  static override styles: CSSResultGroup = [Page.styles, styles];

  protected day!: Day;
  private readonly onKeydown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && !event.isComposing) this.onEscape(event);
  };

  constructor() {
    super();
    this.addEventListener('join', (event) => {
      const meeting = (event as CustomEvent<AgendaMeeting>).detail;
      this.host.setMaskChoice(choiceOnJoining(meeting, this.maskChoice, Date.now()));
    });
    this.addEventListener('mousedown', ignoreSecondClick, { capture: true });
    this.addEventListener('click', ignoreSecondClick, { capture: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKeydown, { capture: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKeydown, { capture: true });
  }

  protected abstract onEscape(event: KeyboardEvent): void;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.day = restOfDay(this.overview.meetings, this.now, userZone());
  }
}
