/**
 * Fund houses, insurers, custodians and software that call on advisors, as written in titles. Without its spaces,
 * each is also taken for a mail domain's name. Those that are plain surnames are left out.
 */
export const PROVIDERS = `blackrock, ishares, vanguard, fidelity, pimco, nuveen, invesco, capital group, capgroup,
  american funds, american century, franklin templeton, t rowe, t rowe price, jpm, jpmorgan, jp morgan, j p morgan,
  goldman sachs, gsam, state street, ssga, spdr, first trust, ftportfolios, dimensional, dfa, avantis, mfs,
  lord abbett, janus henderson, john hancock, jhancock, hartford funds, columbia threadneedle, eaton vance,
  alliancebernstein, neuberger berman, pgim, blackstone, wisdomtree, vaneck, natixis, federated hermes, allspring,
  doubleline, calamos, thornburg, russell investments, sei, assetmark, envestnet, icapital, allianz, athene,
  brighthouse, jackson national, lincoln financial, pacific life, transamerica, manulife, sun life, canada life,
  agf, aviva, schroders, abrdn, quilter, royal london, amundi, carmignac, pictet, robeco, axa, generali, cardif,
  swiss life, mapfre, bestinver, schwab, pershing, altruist, lpl, cetera, osaic, morningstar, ycharts, emoney,
  emoneyadvisor, moneyguide, moneyguidepro, rightcapital, holistiplan, riskalyze, nitrogen, orion, tamarac, addepar,
  black diamond, redtail, wealthbox, salesforce, docusign, smarsh, kitces`.split(/,\s+/);

/** Mail services open to anyone, under any country's ending. */
const PUBLIC_MAIL = new RegExp(
  `^(?:${`gmail googlemail outlook hotmail live msn yahoo ymail rocketmail aol icloud me mac proton protonmail pm gmx
    web mail email zoho fastmail hey yandex qq 163 comcast xfinity att sbcglobal bellsouth verizon cox charter
    earthlink optonline frontier rogers shaw bell sympatico telus videotron btinternet sky virginmedia talktalk bigpond
    optusnet xtra orange wanadoo free sfr neuf laposte bbox skynet bluewin telefonica movistar terra prodigy libero
    t-online`.replace(/\s+/g, '|')})\\.(?:com|net|(?:com?\\.|net\\.)?[a-z]{2})$`,
);
const PROVIDER_NAMES = new Set(PROVIDERS.map((name) => name.replaceAll(' ', '')));
const PROVIDER_ENDING =
  /(?:funds|etfs|assetmanagement|assetmgmt|annuities|custody|clearing|recruiting|recruiters|staffing|software|compliance)$/;
const MAILING_LIST =
  /^(?:events?|webinars?|webcasts?|marketing|training|education|registration|support|success|sales|service|helpdesk|advisorservices|recruiting|careers)@/;

export const domainOf = (address: string): string => address.slice(address.lastIndexOf('@') + 1);

/** Exchange lists some of its own people by their place in its directory, or by that dressed as an address. */
export const isDirectoryPath = (address: string): boolean => /^(?:\/o=|imceaex-)/.test(address);

export const isPublicMail = (domain: string): boolean => PUBLIC_MAIL.test(domain);

export const isProvider = (address: string): boolean =>
  MAILING_LIST.test(address) ||
  domainOf(address)
    .split('.')
    .some((label) => PROVIDER_NAMES.has(label) || PROVIDER_ENDING.test(label.replaceAll('-', '')));

/** Another advisory or investment firm. The advisor's own looks the same, so this cannot tell who is the outsider. */
export const isInTheTrade = (address: string): boolean =>
  /(?:investments|investors|advis[oe]rs|(?<!common)wealth)\./.test(domainOf(address));

/** A branch's subdomain is the same firm. */
export const isSameFirm = (one: string, other: string): boolean =>
  !isPublicMail(one) && (one === other || one.endsWith(`.${other}`) || other.endsWith(`.${one}`));
