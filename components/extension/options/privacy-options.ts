import { html } from 'lit';
import { OptionsRow, type Row } from './row.js';

export class PrivacyOptions extends OptionsRow {
  protected override describe(): Row {
    return {
      heading: 'Privacy',
      value: this.settings.titleInNotification ? 'Titles in notifications' : 'No titles in notifications',
      chief: 'titleInNotification',
      content: html`${this.toggle('titleInNotification', 'Show the title in the notification', 'Anyone who can see your screen can read it.')}
        ${this.toggle('discreet', 'Discreet', 'The Escape key hides the warm-up, and it hides itself when the meeting starts.')}
        ${this.toggle('resume', 'Resume an interrupted warm-up', 'If the toolbar’s window closes, you have five minutes to go on where you left off.')}
        ${this.toggle('readPages', 'Read my calendar when it is open', 'Only the times and titles of events, never mail. Titles are forgotten when the browser closes.')}
        ${this.toggle('readFeeds', 'Use calendar addresses and files', 'To be nudged with no calendar tab open.')}
        ${this.toggle('rememberTimes', 'Remember the times of my meetings', 'So that nudges go on after a restart. The next seven days’ times, and the kind of each event, are kept on this computer, with no title, name or link.')}
        <p class="quiet">
          There is no account, and no server of ours. <a href="welcome.html">What is read and what is kept</a>
        </p>`,
    };
  }
}

customElements.define('privacy-options', PrivacyOptions);
