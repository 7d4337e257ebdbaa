// Reads labelled titles. "# …" begins an advisor, "## …" their next week, and "//" a comment. Any other line is
// "kind minutes facts: title | title", where the facts are optional and are those of FACTS. `named` means that
// every name in the title is a colleague's.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Described } from '../../core/agenda/kinds/features.js';
import type { Kind } from '../../core/agenda/kinds/kind.js';
import { MINUTE } from '../../core/time.js';

export interface Labelled extends Described {
  kind: Kind;
}

export interface Advisor {
  about: string;
  weeks: Labelled[][];
}

const LINE = /^(client|call|travel|own) (\d+)([a-z -]*): (.+)$/;
const GUESTS = ['outsider', 'individual', 'provider', 'crowd', 'team', 'by-colleague', 'colleague'] as const;
const FACTS: string[] = [...GUESTS, 'booked', 'named', 'place', 'private', 'free', 'link'];

function eventsOn(line: string): Labelled[] {
  const [, kind, minutes, listed = '', titles] = LINE.exec(line) ?? [];
  const facts = listed.split(' ').filter(Boolean);
  if (!titles || facts.some((fact) => !FACTS.includes(fact))) throw new Error(`Not a line of labelled titles: ${line}`);
  const has = (fact: string): true | undefined => facts.includes(fact) || undefined;
  return titles.split(' | ').map((title) => ({
    title,
    kind: kind as Kind,
    start: new Date(0).toISOString(),
    end: new Date(Number(minutes) * MINUTE).toISOString(),
    private: has('private'),
    free: has('free'),
    joinUrl: has('link') && 'https://video.example/',
    invitation: {
      invited: GUESTS.find(has),
      booked: has('booked'),
      personalPlace: has('place'),
      colleaguesInTitle: has('named') && Infinity,
    },
  }));
}

export function readAdvisors(path: string): Advisor[] {
  const advisors: Advisor[] = [];
  for (const line of readFileSync(path, 'utf8').split(/\r?\n/)) {
    if (line.startsWith('# ')) advisors.push({ about: line.slice(2), weeks: [[]] });
    else if (line.startsWith('## ')) advisors.at(-1)?.weeks.push([]);
    else if (line && !line.startsWith('//'))
      advisors
        .at(-1)
        ?.weeks.at(-1)
        ?.push(...eventsOn(line));
  }
  return advisors;
}

export function trainingAdvisors(): Advisor[] {
  const folder = join(import.meta.dirname, 'training');
  return readdirSync(folder)
    .sort()
    .flatMap((name) => readAdvisors(join(folder, name)));
}
