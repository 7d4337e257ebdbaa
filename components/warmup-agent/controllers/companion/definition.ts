import { html } from 'lit';
import { DEFAULT_LINES, hasMarkup, type Lines, RICH_LINES } from '../../../../core/companion/definition/lines.js';
import { companionOrFallback } from '../../../../core/companion/definition/fallback.js';
import type { Companion } from '../../../../core/companion/definition/schema.js';
import { withLinesFilled } from '../../../../core/companion/definition/fill-lines.js';
import { compileRules, type Rules } from '../../../../core/companion/rules/compile.js';
import { clientOf } from '../../../../core/ritual/client-name.js';
import { clientValues } from '../../../../core/ritual/lines.js';
import type { Answers } from '../../../../core/ritual/report.js';
import type { Script } from '../../../../core/ritual/script.js';
import { fill } from '../../../../core/ritual/text.js';
import { CHUNK_WAIT_MS } from '../../controller.js';
import type { View } from '../../views/view.js';

function parsed(given: unknown): Companion {
  const { companion, problem } = companionOrFallback(given);
  const outcome = companion.variables.session_locked ? 'locked until companion is mended' : 'ignoring companion';
  if (problem) console.warn(`warmup-agent: ${outcome}. ${problem}`);
  return companion;
}

/** A firm that has worded the third question, and not its named form, wants its own words asked. */
const hasOwnThirdQuestion = ({ questions, namedFeelingQuestion }: Lines): boolean =>
  questions.clientFeeling !== DEFAULT_LINES.questions.clientFeeling &&
  namedFeelingQuestion === DEFAULT_LINES.namedFeelingQuestion;

/** One definition as the views need it, with whatever it alone calls for loaded on demand. */
export class Definition {
  readonly companion: Companion;
  readonly rules: Rules;
  /** Until its rich copy can be shown as meant, nothing is. */
  isLoading = false;
  #given: unknown;
  #rich?: View['rich'];
  #phrase?: (answers: Answers, script: Script) => Answers;

  constructor(given: unknown, onLoad: () => void) {
    this.#given = given;
    this.companion = withLinesFilled(parsed(given));
    this.rules = compileRules(this.companion);
    const { script, guardrails, modules } = this.companion;
    if ([guardrails.notice, ...RICH_LINES.map((line) => script[line])].some(hasMarkup)) {
      this.isLoading = true;
      const stopWaiting = (): void => {
        clearTimeout(timer);
        this.isLoading = false;
        onLoad();
      };
      const timer = setTimeout(stopWaiting, CHUNK_WAIT_MS);
      void import('./rich-copy.js').then(({ richCopy }) => (this.#rich = richCopy()), console.warn).then(stopWaiting);
    }
    if (modules.naturalPhrasing) {
      import('../../../../core/ritual/phrasing/index.js').then(({ phraseNaturally }) => {
        this.#phrase = phraseNaturally;
        onLoad();
      }, console.warn);
    }
  }

  /** A framework may pass an equal definition anew at every render. */
  isFrom(given: unknown): boolean {
    if (given !== this.#given && JSON.stringify(given) !== JSON.stringify(this.#given)) return false;
    this.#given = given;
    return true;
  }

  /** The firm's words and face. */
  applyBranding({ run, wording }: View, clientName: string): Partial<View> {
    const client = clientOf(clientName);
    const { identity, script: lines, modules, guardrails } = this.companion;
    const script = { ...lines, name: identity.name, crisisResource: guardrails.crisisResource };
    if (modules.clientName && client && !hasOwnThirdQuestion(lines)) {
      script.questions = {
        ...script.questions,
        clientFeeling: fill(lines.namedFeelingQuestion, clientValues(script, client)),
      };
    }
    return {
      script,
      rich: this.#rich,
      avatar: identity.avatar ? html`<img alt="" .src=${identity.avatar} />` : undefined,
      subtitle: identity.tagline,
      wording: this.#phrase && run.state === 'TERMINAL_COMPLETE' ? this.#phrase(run.answers, script) : wording,
    };
  }
}
