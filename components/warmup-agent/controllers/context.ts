import { html, type TemplateResult } from 'lit';
import { MOST_PINNED } from '../../../core/habit/pinned-intentions.js';
import { clientOf } from '../../../core/ritual/client-name.js';
import { sayable } from '../../../core/ritual/context.js';
import { meetingTypeIn } from '../../../core/ritual/meeting-type.js';
import type { Hint, Script } from '../../../core/ritual/script.js';
import { answerOf, hintsForMeeting, suggestionsFrom } from '../../../core/ritual/suggestions.js';
import { clip, fill } from '../../../core/ritual/text.js';
import type { Controller, ControllerHost } from '../controller.js';
import type { View } from '../views/view.js';

/** With more, recent intentions would push the question out of a popup. */
const MOST_INTENTIONS = 5;

const hintsFrom = (texts: (string | undefined)[], offered: Hint[]): Hint[] =>
  suggestionsFrom(texts.map(sayable), offered);

/** What is known of the client, the meeting and the advisor: the name for the closing, and the hints. */
export default class ContextController implements Controller {
  constructor(private readonly host: ControllerHost) {}

  revise(view: View): Partial<View> {
    const { conversation, internals } = this.host;
    const { run, options } = view;
    const hints = options.pace === 'brief' ? hintsForMeeting(run.answers.meetingType, view.script) : view.script.hints;
    const script = { ...view.script, hints };
    const titled = meetingTypeIn(conversation.context.meetingTitle, script);
    return {
      script,
      client: clientOf(conversation.clientName, script),
      suggestions: {
        meetingType: titled ? [titled] : [],
        // To check them is slow the first time, so a welcome does not wait for it.
        intention: run.state === 'WELCOME' && run.pace !== 'quick' ? [] : this.#intentions(script),
        clientName: hintsFrom([internals.naming?.suggested], []),
      },
      nameLine: this.#nameLine(view),
      pin: this.#pin(view),
    };
  }

  #intentions(script: Script): Hint[] {
    const { pinnedIntentions, recentIntentions } = this.host.conversation.context;
    const [last] = hintsFrom([this.host.internals.lastIntention], []).map(({ label }) => ({
      label: fill(script.lastTime, { intention: label }),
      answer: label,
    }));
    const isLast = (hint: Hint): boolean => last?.answer.toLowerCase() === answerOf(hint).toLowerCase();
    const pinned = hintsFrom(pinnedIntentions, [])
      .slice(0, MOST_PINNED)
      .map((hint) => ({ ...(isLast(hint) && last ? last : hint), isPinned: true }));
    const first = last && !pinned.some(isLast) ? [...pinned, last] : pinned;
    const recent = hintsFrom(recentIntentions, [...first, ...script.hints.intention]);
    return [...first, ...recent.slice(0, Math.max(0, MOST_INTENTIONS - first.length))];
  }

  #nameLine({ script, state, actions }: View): TemplateResult | undefined {
    const { conversation, internals } = this.host;
    if (!internals.naming || conversation.context.clientName) return undefined;
    const { clientName } = state;
    const suggested = clientName ? '' : sayable(internals.naming.suggested);
    const edit = (): void => actions.send({ type: 'edit', field: 'clientName', text: clientName });
    const accept = (): void => actions.send({ type: 'answer', field: 'clientName', text: suggested });
    const offer = html`<button class="hint" @click=${accept}>
      ${fill(script.suggestedName, { client: clip(suggested) })}
    </button>`;
    const label = clientName ? fill(script.givenName, { client: clip(clientName) }) : script.addName;
    return html`<div class="naming">
      ${suggested && offer}<button class="answer" @click=${edit}><bdi>${label}</bdi></button>
    </div>`;
  }

  #pin({ script, run }: View): TemplateResult | undefined {
    const { conversation, internals } = this.host;
    const { intention } = run.answers;
    if (!internals.onPin || !intention) return undefined;
    const pinned = conversation.context.pinnedIntentions.find((each) => each.toLowerCase() === intention.toLowerCase());
    const toggle = (): void => internals.onPin?.(pinned ?? intention, !pinned);
    return html`<button class="quiet pin" .ariaPressed=${String(Boolean(pinned))} @click=${toggle}>
      ${script.pin}
    </button>`;
  }
}
