import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { isTemporary } from '../../../core/calendar/failure.js';
import { parseFeedAddress } from '../../../core/calendar/feed/address.js';
import type { Cloud } from '../../../core/calendar/graph/app.js';
import { decodeCalendarFile } from '../../../core/calendar/ics/text/decode.js';
import { assertWithinLimit, CalendarRefusal } from '../../../core/calendar/ics/refusal.js';
import { OPTIONAL_OUTLOOK_HOSTS } from '../../../core/extension/calendar-hosts.js';
import { faultOf } from '../../../core/faults.js';
import { grantablePattern, serviceUrl } from '../../../core/network/address.js';
import { sentToFeed } from '../../../core/network/data-kinds.js';
import { describeFailure } from '../shared/calendars/failure-sentences.js';
import { refusalSentences } from '../shared/calendars/reader-sentences.js';
import { describeFault } from '../shared/fault-sentences.js';
import { bytesOf, chosenFiles } from '../shared/files.js';
import { submitted } from '../shared/forms.js';
import { calendarLinks } from '../shared/links.js';
import { cloudLabels } from './account/account-options.js';
import { OptionsSection } from './section.js';

const whereToFindIt = (): TemplateResult =>
  html`<details>
    <summary>${msg('Where to find the address')}</summary>
    <ul class="stack tight quiet">
      <li>
        <b>${msg('Google Calendar:')}</b>
        ${msg('Settings, your calendar, Integrate calendar, “Secret address in iCal format”.')}
      </li>
      <li>
        <b>${msg('Outlook:')}</b>
        ${msg('Settings, Calendar, Shared calendars, Publish a calendar. Allow titles, then copy the ICS link.')}
      </li>
      <li>
        <b>${msg('iCloud:')}</b> ${msg('in Calendar, share the calendar, switch on Public Calendar and copy the link.')}
      </li>
      <li>${msg('Anyone who has the address can read the calendar, and your firm may have switched it off.')}</li>
    </ul>
  </details>`;

const unreachable = (): string =>
  msg(
    'The calendar’s server could not be reached. You may be offline, or the address may be mistyped or lead to a sign-in page. Nothing was saved.',
  );

const cloudSites = (): TemplateResult[] =>
  Object.entries(OPTIONAL_OUTLOOK_HOSTS).map(
    ([cloud, host]) => html`<option value=${host}>${cloudLabels()[cloud as Cloud]}</option>`,
  );

/** Every way to connect a calendar. */
class AddCalendar extends OptionsSection {
  static override properties: PropertyDeclarations = { news: { state: true } };

  declare private news: string | undefined;

  override render(): TemplateResult {
    const { readPages, readFeeds } = this.settings;
    return html`<div class="stack">
      <div class="part stack">
        <h3>${msg('From a tab')}</h3>
        ${readPages ? this.renderPages() : this.renderOff('readPages')}
      </div>
      <div class="part stack">
        <h3>${msg('With no tab open')}</h3>
        <account-options></account-options>
        ${readFeeds ? html`${this.renderSubscribe()} ${this.renderImport()}` : this.renderOff('readFeeds')}
      </div>
      ${this.renderError()}
    </div>`;
  }

  private renderOff(name: 'readPages' | 'readFeeds'): TemplateResult {
    return html`<p class="quiet">
      ${this.isLocked(name) ? msg('Your firm has switched this off.') : msg('This is switched off under Privacy.')}
    </p>`;
  }

  private renderPages(): TemplateResult {
    return html`<p>${msg(html`Open ${calendarLinks()} in this browser, and it is added by itself.`)}</p>
      <details>
        <summary>${msg('Read the calendar on another site')}</summary>
        <form class="stack" @submit=${this.addSite}>
          <div class="field below">
            <label for="site">${msg('Site')}</label>
            <input
              id="site"
              name="site"
              required
              placeholder="crm.example.com"
              autocomplete="off"
              list="cloud-sites"
              aria-describedby="site-help"
            />
            <datalist id="cloud-sites">${cloudSites()}</datalist>
            <p class="quiet" id="site-help">
              ${msg('For Outlook in a government cloud or behind a company proxy, or a CRM built on FullCalendar. You can also open the site, click the toolbar button and choose “Read the calendar on this site”.')}
            </p>
          </div>
          <p><button class="secondary">${msg('Add site')}</button></p>
        </form>
      </details>`;
  }

  private renderSubscribe(): TemplateResult {
    return html`<form class="stack" @submit=${this.subscribe}>
      <div class="field below">
        <label for="address">${msg('Calendar address')}</label>
        <input
          id="address"
          name="address"
          class="secret"
          required
          placeholder=${msg('https://… or webcal://…')}
          autocomplete="off"
          spellcheck="false"
        />
      </div>
      <details>
        <summary>${msg('It needs a password')}</summary>
        <div class="field below">
          <label for="username">${msg('User name')}</label>
          <input id="username" name="username" autocomplete="off" />
          <label for="password">${msg('Password')}</label>
          <input id="password" name="password" type="password" autocomplete="off" />
        </div>
      </details>
      ${whereToFindIt()}
      <p><button class="secondary" aria-disabled=${Boolean(this.isBusy)}>${msg('Subscribe')}</button></p>
    </form>`;
  }

  private renderImport(): TemplateResult {
    const onDrop = (event: DragEvent): Promise<void> => {
      event.preventDefault();
      return this.importFiles([...(event.dataTransfer?.files ?? [])]);
    };
    return html`<div class="drop field" @dragover=${(event: Event) => event.preventDefault()} @drop=${onDrop}>
      <label for="file">${msg('Or drop in an .ics file, or Google’s export zip')}</label>
      <input
        id="file"
        type="file"
        accept=".ics,.ical,.zip,text/calendar"
        multiple
        @change=${(event: Event) => this.importFiles(chosenFiles(event))}
      />
      <p class="quiet">${msg('Up to 50 MB. The file is kept on this computer until you remove it.')}</p>
      <div role="status">${this.news && !this.masked ? html`<p>${this.news}</p>` : nothing}</div>
    </div>`;
  }

  private added(form?: HTMLFormElement): void {
    form?.reset();
    this.emit('settings-saved');
  }

  private addSite(event: SubmitEvent): Promise<void> {
    const { form, field } = submitted(event);
    const typed = field('site').trim();
    return this.attempt(async () => {
      const site = grantablePattern(serviceUrl(typed.includes('://') ? typed : `https://${typed}`));
      await this.withHost(site, [], () => this.host.send('addSite', site).then(() => this.added(form)));
    });
  }

  private subscribe(event: SubmitEvent): Promise<void> {
    const { form, field } = submitted(event);
    const feed = { address: field('address'), username: field('username'), password: field('password') };
    return this.whileBusy(async () => {
      const { url, ...inAddress } = parseFeedAddress(feed.address);
      await this.withHost(grantablePattern(url), sentToFeed({ ...feed, ...inAddress }), async () => {
        const failure = await this.host.send('addFeed', feed);
        // A failure that may pass shows in the list. After any other, what was typed stays so that it can be corrected.
        if (!failure || isTemporary(failure)) return this.added(form);
        throw new Error(
          failure.code === 'offline' ? unreachable() : `${describeFailure(failure)} ${msg('Nothing was saved.')}`,
        );
      });
    });
  }

  /** A bad file costs only itself. */
  private importFiles(files: File[]): Promise<void> {
    this.news = undefined;
    return this.attempt(async () => {
      const refusals: string[] = [];
      for (const file of files) {
        await this.importFile(file).catch((error: unknown) => {
          const fault = faultOf(error);
          this.privateNames.add(file.name).add(fault.code === 'file-older' ? fault.name : file.name);
          refusals.push(
            `${file.name}: ${error instanceof CalendarRefusal ? refusalSentences()[error.code] : describeFault(fault)}`,
          );
        });
      }
      if (refusals.length > 0) throw new Error(refusals.join(' '));
      this.added();
    });
  }

  private async importFile(file: File): Promise<void> {
    assertWithinLimit(file.size);
    const texts = decodeCalendarFile(await bytesOf(file));
    const { replaced } = await this.host.send('addFile', { name: file.name, texts });
    if (replaced) this.news = `${this.news ?? ''} ${msg(str`${file.name} has replaced ${replaced}, an earlier copy.`)}`;
  }
}

customElements.define('add-calendar', AddCalendar);
