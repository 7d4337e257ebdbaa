import type { ReactiveControllerHost } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { clientNameIn } from '../../../core/ritual/names/in-title.js';
import { currentLanguage } from '../../../core/translation/current-language.js';
import type { ScreenContext } from '../shared/screen.js';

/** The name to offer, from the invitation or else the title. It is never used unasked. */
export function suggestedName({ suggestedClient, title, practice }: AgendaMeeting): string | undefined {
  if (practice) return undefined;
  // The calendar readers join a couple's names in English.
  const invited = currentLanguage() === 'en' ? suggestedClient : suggestedClient?.replace(' and ', ' & ');
  return invited ?? clientNameIn(title);
}

/** Asks the journal, once for each client, what the advisor intended at their last meeting with them. */
export class LastIntentions {
  private readonly byName = new Map<string, string | undefined>();

  constructor(private readonly screen: ReactiveControllerHost & ScreenContext) {}

  /** Gives nothing until the journal has answered, and then updates the screen. */
  with(clientName: string | undefined): string | undefined {
    if (!clientName || !this.screen.overview.settings.answerHistory) return undefined;
    if (!this.byName.has(clientName)) {
      this.byName.set(clientName, undefined);
      // It is only a hint, so the ritual goes on without it.
      this.screen.host.send('lastIntention', clientName).then((text) => {
        this.byName.set(clientName, text);
        this.screen.requestUpdate();
      }, console.warn);
    }
    return this.byName.get(clientName);
  }
}
