import { msg, str } from '@lit/localize';
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import { hostOfPattern } from '../../../core/network/address.js';
import type { DataKind } from '../../../core/network/data-kinds.js';
import { DEFAULT_SETTINGS, type SettingName, type Settings, SettingsSchema } from '../../../core/settings/settings.js';
import { formStyles } from '../shared/form-styles.js';
import { labelled, type Layout } from '../shared/forms.js';
import { keepFocus } from '../shared/keep-focus.js';
import { Screen } from '../shared/screen.js';
import { sectionStyles } from './styles.js';

type NameOf<Value> = { [Name in SettingName]: Settings[Name] extends Value ? Name : never }[SettingName];
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const valueOf = ({ target }: Event): string => (target as Control).value;

export const setByFirm = (): TemplateResult => html`<b class="quiet">${msg('Set by your firm.')}</b>`;

/** Opens every fold around an element, through shadow roots. */
function unfoldTo(element: Element): void {
  for (let node: Node | null = element; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    if (node instanceof HTMLDetailsElement) node.open = true;
  }
}

/** What a setting that is typed in must be. */
function describeInvalid(name: SettingName, label: string, isOneEntry: boolean): string {
  if (isOneEntry) return msg(str`Each entry of “${label}” must be at most 100 characters.`);
  if (Array.isArray(DEFAULT_SETTINGS[name])) return msg(str`“${label}” must hold at most 200 entries.`);
  switch (name) {
    case 'workStart':
    case 'workEnd':
      return msg(str`“${label}” must be a time such as 08:30.`);
    case 'modelUrl':
    case 'usageEndpoint':
      return msg(
        str`“${label}” must be an https: address (or http: at localhost or 127.0.0.1) with no password in it.`,
      );
    case 'microsoftClientId':
      return msg(str`“${label}” must be an id of 36 characters, with its hyphens.`);
    case 'microsoftTenant':
      return msg(str`“${label}” must be a directory’s id, or a domain such as example.com.`);
    default:
      return msg(str`“${label}” cannot have that value.`);
  }
}

/** One part of the settings page, with controls that save a setting as soon as it changes. */
export class OptionsSection extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, formStyles, sectionStyles];
  static override properties: PropertyDeclarations = { isBusy: { state: true } };

  declare protected isBusy: boolean | undefined;

  constructor() {
    super();
    keepFocus(this, () => this.refocus());
  }

  /** The address may name a control after its "#", as `Host.openSetting` does. */
  protected override firstUpdated(): void {
    const control = this.shadowRoot?.getElementById(location.hash.slice(1));
    if (!control) return;
    unfoldTo(control);
    // The parts above it take up their room a moment later.
    setTimeout(() => {
      control.scrollIntoView({ block: 'center' });
      if (control.matches(':disabled')) this.refocus();
      else control.focus();
    });
  }

  /** A refusal may come after its part was folded, and far from the control that caused it. */
  protected override updated(changed: PropertyValues): void {
    const alert = changed.has('error') && this.renderRoot.querySelector('[role="alert"]');
    if (!alert) return;
    unfoldTo(alert);
    this.emit('error-shown');
    setTimeout(() => alert.scrollIntoView({ block: 'nearest' }));
  }

  /** Gives the focus to this part's first control, or leaves it to the part around it. */
  protected refocus(): void {
    const first = this.renderRoot.querySelector<HTMLElement>('[tabindex], summary, :enabled:not(fieldset)');
    if (first) first.focus();
    else this.emit('focus-dropped');
  }

  /** An `attempt` that takes a while. Another is ignored until it ends. */
  protected async whileBusy(action: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    await this.attempt(action);
    this.isBusy = false;
  }

  isLocked(name: SettingName): boolean {
    return this.overview.policy.locked.includes(name);
  }

  /** A refusal names the setting as its label does, where the worker knows only its key. */
  protected override async store(change: Partial<Settings>): Promise<void> {
    for (const [name, value] of Object.entries(change) as [SettingName, unknown][]) {
      const [issue] = v.safeParse(SettingsSchema.entries[name], value).issues ?? [];
      const label = this.renderRoot.querySelector(`label[for="${name}"]`)?.textContent?.trim() ?? name;
      if (issue) throw new TypeError(describeInvalid(name, label, Boolean(issue.path)));
    }
    await super.store(change);
  }

  protected unlocked(change: Partial<Settings>): Partial<Settings> {
    return Object.fromEntries(Object.entries(change).filter(([name]) => !this.isLocked(name as SettingName)));
  }

  /**
   * Asks the browser for one host, and throws if the advisor says no. Call it straight from the click.
   * Unless `use` has saved something that needs the host, it is given back before this returns or throws.
   */
  protected async withHost<Result>(pattern: string, data: DataKind[], use: () => Promise<Result>): Promise<Result> {
    if (await this.host.requestHosts([pattern], data))
      return use().finally(() => this.host.send('releaseHost', pattern).catch(console.warn));
    throw new Error(msg(str`The browser was not allowed to reach ${hostOfPattern(pattern)}, so nothing has changed.`));
  }

  protected titled(heading: string, content: TemplateResult): TemplateResult {
    return html`<div class="part stack">
      <h3>${heading}</h3>
      ${content} ${this.renderError()}
    </div>`;
  }

  field(
    name: SettingName,
    layout: Layout,
    label: string,
    help: string | undefined,
    control: TemplateResult,
  ): TemplateResult {
    const locked = this.isLocked(name);
    const note = html`<p class="quiet">${locked ? setByFirm() : nothing} ${help}</p>`;
    return labelled(name, layout, label, note, html`<fieldset role="none" ?disabled=${locked}>${control}</fieldset>`);
  }

  toggle(
    name: NameOf<boolean>,
    label: string,
    help?: string,
    onChange = (isOn: boolean): unknown => this.save({ [name]: isOn }),
  ): TemplateResult {
    const control = html`<input
      id=${name}
      type="checkbox"
      class="switch"
      aria-describedby="${name}-help"
      .checked=${live(this.settings[name])}
      @change=${({ target }: Event) => onChange((target as HTMLInputElement).checked)}
    />`;
    return this.field(name, 'beside', label, help, control);
  }

  choice<Name extends NameOf<string | number>>(
    name: Name,
    label: string,
    options: [Settings[Name], string][],
    help?: string,
  ): TemplateResult {
    const save = (event: Event): Promise<void> =>
      this.save({ [name]: options.find(([value]) => String(value) === valueOf(event))?.[0] });
    const control = html`<select id=${name} aria-describedby="${name}-help" @change=${save}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === this.settings[name])}>${text}</option>`)}
    </select>`;
    return this.field(name, 'beside', label, help, control);
  }

  time(name: NameOf<string>, label: string): TemplateResult {
    const save = (event: Event): Promise<void> => this.save({ [name]: valueOf(event) });
    const control = html`<input id=${name} type="time" .value=${this.settings[name]} @change=${save} />`;
    return this.field(name, 'beside', label, undefined, control);
  }

  /** Saved by its form's button, not as it changes. */
  protected textBox(name: NameOf<string>, label: string, example: string, help?: string): TemplateResult {
    const control = html`<input
      id=${name}
      required
      autocomplete="off"
      spellcheck="false"
      placeholder=${example}
      aria-describedby="${name}-help"
      .value=${this.settings[name]}
    />`;
    return this.field(name, 'below', label, help, control);
  }

  wordList(name: NameOf<string[]>, label: string, help?: string): TemplateResult {
    const save = (event: Event): Promise<void> =>
      this.save({
        [name]: valueOf(event)
          .split(/[,;\n，、]/)
          .map((word) => word.trim())
          .filter(Boolean),
      });
    const control = html`<textarea
      id=${name}
      rows="2"
      aria-describedby="${name}-help"
      .value=${this.settings[name].join(', ')}
      @change=${save}
    ></textarea>`;
    return this.field(name, 'below', label, help, control);
  }
}
