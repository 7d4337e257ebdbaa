import { msg } from '@lit/localize';
import { html } from 'lit';
import type { OptionsRow, Row } from '../row.js';

export function privacyRow(row: OptionsRow): Row {
  return {
    heading: msg('Privacy'),
    value: row.settings.titleInNotification ? msg('Titles in notifications') : msg('No titles in notifications'),
    chief: 'titleInNotification',
    content: html`${row.toggle('titleInNotification', msg('Show the title in the notification'), msg('Anyone who can see your screen can read it.'))}
      ${row.toggle('discreet', msg('Discreet'), msg('The Escape key hides the warm-up, and it hides itself when the meeting starts.'))}
      ${row.toggle('resume', msg('Resume an interrupted warm-up'), msg('If the toolbar’s window closes, you have five minutes to go on where you left off.'))}
      ${row.toggle('readPages', msg('Read my calendar when it is open'), msg('Only the times and titles of events, never mail. Titles are forgotten when the browser closes.'))}
      ${row.toggle('readFeeds', msg('Use calendar addresses and files'), msg('To be nudged with no calendar tab open.'))}
      ${row.toggle('rememberTimes', msg('Remember the times of my meetings'), msg('So that nudges go on after a restart. The next seven days’ times, and the kind of each event, are kept on this computer, with no title, name or link.'))}
      <p class="quiet">
        ${msg('There is no account, and no server of ours.')}
        <a href="welcome.html">${msg('What is read and what is kept')}</a>
      </p>`,
  };
}
