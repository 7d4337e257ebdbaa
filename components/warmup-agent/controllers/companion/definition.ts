import { html } from 'lit';
import { hasMarkup, type Lines, RICH_LINES } from '../../../../core/companion/definition/lines.js';
import { companionOrFallback } from '../../../../core/companion/definition/fallback.js';
import type { Companion } from '../../../../core/companion/definition/schema.js';
import { withLinesFilled } from '../../../../core/companion/definition/fill-lines.js';
import { inLanguage } from '../../../../core/companion/definition/translations.js';
import { clientOf } from '../../../../core/ritual/client-name.js';
import { breathingValues, clientValues } from '../../../../core/ritual/lines.js';
import { QUESTIONS } from '../../../../core/ritual/machine.js';
import type { Answers } from '../../../../core/ritual/report.js';
import type { Script } from '../../../../core/ritual/script.js';
import { isSameData } from '../../../../core/same-data.js';
import { fill } from '../../../../core/ritual/text.js';
import { CHUNK_WAIT_MS, type ControllerHost } from '../../controller.js';
import type { View } from '../../views/view.js';

function parsed(given: unknown, warn: (problem: string) => void): Companion {
  const { companion, problem } = companionOrFallback(given);
  const outcome = companion.variables.session_locked ? 'locked until companion is mended' : 'ignoring companion';
  if (problem) warn(`warmup-agent: ${outcome}. ${problem}`);
  return companion;
}

/** A firm that has worded the third question, and not its named form, wants its own words asked. */
const hasOwnThirdQuestion = ({ questions, namedFeelingQuestion }: Lines, standard: Script): boolean =>
  questions.clientFeeling !== standard.questions.clientFeeling &&
  namedFeelingQuestion === standard.namedFeelingQuestion;

/** The lines whose placeholders bring in words of the script's, such as "your client" or "three rounds". */
const COMPOSED_LINES = ['offer', 'briefOffer', 'exercise', 'closingA', 'closingB'] as const;

/** One definition in one language as the views need it, with whatever it alone calls for loaded on demand. */
export class Definition {
  readonly companion: Companion;
  /** Until its rich copy can be shown as meant, nothing is. */
  isLoading = false;
  #given: unknown;
  readonly #standard: Script;
  readonly #tag: string;
  /** The firm's script before any translation. */
  readonly #original: Script;
  readonly #untranslated: (typeof COMPOSED_LINES)[number][];
  #rich?: View['rich'];
  #phrase?: (answers: Answers, script: Script) => Answers;

  constructor({ element, conversation, language }: ControllerHost) {
    const onLoad = (): void => element.requestUpdate();
    this.#given = element.companion;
    this.#standard = language.script;
    this.#tag = language.tag;
    const original = parsed(this.#given, conversation.warnOnce);
    const translated = inLanguage(original, this.#standard, this.#tag);
    this.#original = { ...this.#standard, ...original.script };
    this.#untranslated = COMPOSED_LINES.filter(
      (line) =>
        translated.script.language !== original.script.language && translated.script[line] === original.script[line],
    );
    this.companion = withLinesFilled(translated);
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
  isFrom(given: unknown, { script, tag }: ControllerHost['language']): boolean {
    if (script !== this.#standard || tag !== this.#tag) return false;
    if (given !== this.#given && JSON.stringify(given) !== JSON.stringify(this.#given)) return false;
    this.#given = given;
    return true;
  }

  /** The firm's words and face. */
  applyBranding(view: View, clientName: string): Partial<View> {
    const { run, wording } = view;
    const standard = this.#standard;
    const { identity, script: lines, modules, guardrails } = this.companion;
    const script = {
      ...standard,
      ...lines,
      ...this.#untranslatedLines(view, clientName),
      name: identity.name,
      crisisResource: guardrails.crisisResource,
      firmHints: QUESTIONS.filter((question) => !isSameData(lines.hints[question], standard.hints[question])),
    };
    const client = clientOf(clientName, script);
    if (modules.clientName && client && !hasOwnThirdQuestion(lines, standard)) {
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

  /** A line that the firm has not translated is completed in the language that it was written in. */
  #untranslatedLines({ options }: View, clientName: string): Partial<Lines> {
    if (this.#untranslated.length === 0) return {};
    const original = this.#original;
    const client = clientOf(clientName, { language: original.language });
    const values = { ...breathingValues(original, options, options.pace), ...clientValues(original, client) };
    const completed = (line: string): string =>
      line.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
    return Object.fromEntries(this.#untranslated.map((line) => [line, completed(this.companion.script[line])]));
  }
}
