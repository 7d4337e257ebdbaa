import { msg } from '@lit/localize';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { isWarmUpDue } from '../../../core/agenda/timing.js';
import { SNOOZE } from '../../../core/nudge/candidates.js';
import { canSnooze } from '../../../core/nudge/plan.js';
import type { MenuItem } from '../shared/action-menu.js';
import type { ScreenContext } from '../shared/screen.js';

/** Snooze and "Not a client meeting", for a ritual's menu. The screen fires `meeting-marked` before a mark. */
export class NudgeReplies {
  private snoozedUntil = 0;
  /** Undo then puts that earlier correction back. */
  private wasMarkedClient = false;

  constructor(
    private readonly screen: EventTarget & ReactiveControllerHost & ScreenContext,
    private readonly attempt: (action: () => Promise<unknown>) => Promise<void>,
  ) {}

  items(meeting: AgendaMeeting, wasNudged: boolean): MenuItem[] {
    if (meeting.kind !== 'client') return [];
    const snooze = { label: msg('Snooze for a minute'), act: () => this.snooze(meeting) };
    const mark = { label: msg('Not a client meeting'), act: () => this.mark(meeting, false) };
    return [
      ...(this.maySnooze(meeting, wasNudged) ? [snooze] : []),
      ...((meeting.practice ?? meeting.remembered) ? [] : [mark]),
    ];
  }

  renderOutcome(meeting: AgendaMeeting): TemplateResult | typeof nothing {
    if (meeting.kind === 'client') return this.screen.now < this.snoozedUntil ? html`${msg('Snoozed')}` : nothing;
    if (meeting.corrected !== 'series') return nothing;
    const undo = (): void => this.mark(meeting, this.wasMarkedClient || null);
    return html`${msg('No nudge')} <button class="link" @click=${undo}>${msg('Undo')}</button>`;
  }

  private maySnooze(meeting: AgendaMeeting, wasNudged: boolean): boolean {
    const { overview, now } = this.screen;
    const areNudgesOn = overview.settings.nudge && overview.pausedUntil <= now;
    const isStillToCome = Math.max(meeting.nudgeAt ?? 0, this.snoozedUntil) > now;
    return areNudgesOn && (wasNudged || isWarmUpDue(meeting, now)) && !isStillToCome && canSnooze(meeting, now);
  }

  private snooze({ id }: AgendaMeeting): void {
    void this.attempt(async () => {
      await this.screen.host.send('snooze', id);
      this.snoozedUntil = Date.now() + SNOOZE;
      this.screen.requestUpdate();
    });
  }

  private mark({ id: meetingId, kind, corrected }: AgendaMeeting, isClientMeeting: boolean | null): void {
    this.screen.dispatchEvent(new Event('meeting-marked', { bubbles: true }));
    this.wasMarkedClient = kind === 'client' && corrected === 'series';
    void this.attempt(() => this.screen.host.send('markMeeting', { meetingId, isClientMeeting, scope: 'series' }));
  }
}
