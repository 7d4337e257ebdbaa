// The address that takes an intention to the phone page. It rides in the fragment, which no server is sent.

export function phoneLink(address: string, intention = ''): string {
  const url = new URL(address);
  url.hash = intention && new URLSearchParams({ intention }).toString();
  return url.href;
}

export const intentionInLink = (link: string): string =>
  new URLSearchParams(new URL(link).hash.slice(1)).get('intention')?.trim() ?? '';
