import { msg } from '@lit/localize';
import { html } from 'lit';
import '../../shared/phone-code.js';
import type { OptionsRow, Row } from '../row.js';

export function phoneRow(row: OptionsRow): Row {
  const { phoneAddress } = row.settings;
  return {
    heading: msg('On your phone'),
    value: msg('Scan a code'),
    content: html`<p>
        ${msg('Point your phone’s camera at this code, then add the page to your home screen. It works with no signal.')}
      </p>
      <phone-code .link=${phoneAddress}></phone-code>
      <a href=${phoneAddress} target="_blank" rel="noreferrer">${phoneAddress}</a>`,
  };
}
