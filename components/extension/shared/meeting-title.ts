import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Kind } from '../../../core/agenda/kinds/kind.js';

const standIn = (kind: Kind): string =>
  ({ client: msg('Client meeting'), call: msg('Call'), travel: msg('Travel'), own: msg('Your time') })[kind];

interface Titled {
  title: string;
  kind?: Kind;
}

export const showsTitle = ({ title }: Titled, masked: boolean): boolean => !masked && title !== '';

/** A masked title is not in the page at all. The meeting's kind stands in for it, as for one that has no title. */
export const titleOf = (meeting: Titled, masked: boolean): string =>
  showsTitle(meeting, masked) ? meeting.title : standIn(meeting.kind ?? 'client');

export const meetingTitle = (meeting: Titled, masked: boolean): TemplateResult =>
  html`<bdi>${titleOf(meeting, masked)}</bdi>`;
