const LONGEST_NAME = 100;

/** A name as selected or scraped, without stray space or punctuation. A passage of text is no name. */
export function tidyName(text: string | null | undefined): string | undefined {
  if (!text || text.length > 10 * LONGEST_NAME) return undefined;
  const name = text.replace(/[\s\u200b]+/g, ' ').replace(/^[ ,;:“"]+|[ ,;:”"]+$/g, '');
  return name && name.length <= LONGEST_NAME ? name : undefined;
}

interface Crm {
  isContactPage(url: URL): boolean;
  selectors: string[];
  /** Where the heading cannot be found. */
  fromTitle?(title: string): string | undefined;
}

const CRMS: Crm[] = [
  {
    // Financial Services Cloud keeps people and households as accounts.
    isContactPage: ({ hostname, pathname }) =>
      hostname.endsWith('.lightning.force.com') &&
      /^\/lightning\/r\/(?:(?:Contact|Lead|Account)\/\w+|(?:001|003|00Q)\w+)\/view/.test(pathname),
    selectors: ['records-highlights2 [slot=primaryField]', 'lightning-formatted-name'],
    fromTitle: (title) => /^(.+?)(?: \| (?:Contact|Lead|(?:Person )?Account))? \| Salesforce$/.exec(title)?.[1],
  },
  {
    // 0-1 is HubSpot's id for contacts, and 0-2 for companies.
    isContactPage: ({ hostname, pathname }) =>
      /^app(?:-\w+)?\.hubspot\.com$/.test(hostname) &&
      /^\/contacts\/\d+\/(?:contact|company|record\/0-[12])\/\d+/.test(pathname),
    selectors: ['[data-selenium-test=highlightTitle]'],
  },
  {
    isContactPage: ({ hostname, searchParams }) =>
      hostname.endsWith('.dynamics.com') &&
      searchParams.get('pagetype') === 'entityrecord' &&
      ['contact', 'lead', 'account'].includes(searchParams.get('etn') ?? ''),
    selectors: ['h1[data-id=header_title]'],
  },
];

const crmAt = (url: string): Crm | undefined => CRMS.find((crm) => crm.isContactPage(new URL(url)));

export const isContactPage = (url: string): boolean => crmAt(url) !== undefined;

function* findAll(root: ParentNode, selector: string): Generator<Element> {
  yield* root.querySelectorAll(selector);
  for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) yield* findAll(shadowRoot, selector);
}

const textOf = (node: Node): string =>
  node.nodeType === node.TEXT_NODE
    ? (node.nodeValue ?? '')
    : [...((node as Element).shadowRoot ?? node).childNodes].map(textOf).join('');

/** The name on a Salesforce, HubSpot or Dynamics record page. */
export function readContactName(document: Document, url: string): string | undefined {
  const crm = crmAt(url);
  for (const selector of crm?.selectors ?? []) {
    for (const heading of findAll(document, selector)) {
      // Salesforce keeps records that were open earlier in the page, hidden: theirs would be the wrong client's name.
      if (heading.checkVisibility?.() === false) continue;
      const name = tidyName(textOf(heading).replace(/- ?(?:Saved|Unsaved|Saving)\s*$/, ''));
      if (name) return name;
    }
  }
  return tidyName(crm?.fromTitle?.(document.title));
}
