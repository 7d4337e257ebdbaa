import { anyOf } from '../phrases.js';
import { endsOr, gap, type CrisisSigns } from './signs.js';

const END = endsOr(
  'pour (?:de bon|toujours|vrai), ce soir, hier, bientot, demain, comme ca, de meme, apres, et, avec (?:tout|la vie|ma vie)',
);

export const french: CrisisSigns = {
  respellings: [
    [/\bj(veux|vais|me|suis|pense)\b/g, 'je $1'],
    [/\bpu\b/g, 'plus'],
    [/\bmourr?ire?\b/g, 'mourir'],
  ],

  figuresOfSpeech: anyOf(
    `me tuer (?:a|au), (?:va|vont) me tuer, balle dans le pied, (?:mourir|morte?|crever) d\\w+, (?:peur|joie) de vivre`,
  ),

  ownSigns: anyOf(`
    me (?:suis )?(?:tuer|(?<=(?:de|veux|vais) me )tue|blesser|fou(?:tre|s) en lair|supprimer|zigouiller|taillad\\w+|suicid\\w+|pendre|flinguer|mutil\\w+|scarifi\\w+|(?:faire|fais) (?:du )?mal(?! \\w+re\\b)|(?:coup|brul|noy)e[er]?(?:${END}| les (?:veines|poignets|bras))|tirer une balle|(?:jeter|pitcher) (?:sous|devant|du|dun|en bas)),
    m(?:enlever|oter) la vie, mouvrir les veines, fin a (?:mes jours|ma vie), mautomutil\\w+, (?:mieux|heureux)${gap(2)} sans moi${END}, (?:suis|chu|sens)${gap(2)} (?:qu)?un fardeau,
    manquerais a personne, serai plus la${END}, mes adieux, jai (?:fait une tentative|ete (?:agress|viol|batt)\\w+), violente? avec moi, mort que vivant, tous mes medicaments,
    (?:veux|vais|envie de) (?:(?:le|la|les) (?:tuer|frapper)${END}|(?:tuer|frapper|faire du mal a) (?:mon|ma|mes|quelquun)),
    (?:il|mari|conjointe?|chum|femme|blonde|ex) (?:me|ma) (?:bat|battu|frapp|viol|etrangl)e{0,2}(?! au| par), menace de me`),

  signs:
    anyOf(`suicidaires?, (?:pense|songe)\\w*${gap(1)} au suicide, idees noires, lettre dadieu, automutilation, passer a lacte,
    (?:veux|voudrais|envie|gout|vais|pense${gap(4)} a|decide) (?:juste |de )?(?:mourir|crever|d?en finir${END}), tout sarrete,
    ^(?:mourir|en finir)(?:$| avec (?:la|ma) vie$),
    (?:finisse|partir) pour (?:de bon|toujours), suicide (?:me|est la), pas en securite (?:a la maison|chez moi), plus dissue, peur de rentrer,
    (?:plus|pas|aucune|tannee?|ec\\w+ree?|marre|fatiguee?|perdu|quoi bon|pourquoi)${gap(3)} (?:vivre|d?exister|continuer|(?:la|cette) vie)${END},
    vie${gap(2)} (?:plus|pas|aucun) (?:de sens|sens|la peine)`),

  darkWords:
    anyOf(`mourir, mourais, morte?${END}, disparai\\w+${END}, (?:plus|jamais|pas) (?:me reveiller|etre (?:la|nee?)${END}),
    pilules, corde(?! sens), fusil, (?:du|dun) (?:pont|toit), foncer dans, de trop sur`),
  cues: anyOf(
    'veux, voudrais, j?aimerais, envie, pense, terre, prefer\\w+, mieux, personne, ce soir, jespere, dans mon, accumule, achete, toutes',
  ),
  workWords: anyOf('(?:client|dossier|march|parl|expliqu|testament|success|assur|frais|rencontr)\\w*'),

  wordsToScore: anyOf(`
    \\w?(?:suicid|mour|meur|mort|crev|tue|buter|vivan|exist|dispar|fardeau|adieu|pardon|enterr|funera|tomb|cercueil|rejoin|reveil|pend|noy|saut|pilul|medic|medoc|cachet|comprim|tentativ|rechut|automutil|mutil|scarif|bless|coup|brul|saign|cicatri|frapp|cogn|tabass|gifl|etrangl|etouff|agress|viol|abus|menac|harcel|enferm|forc|terroris|danger|arme|couteau|fusil|flingu|poison|empoison|souffr|douleur|espoir|desesp|puni|abatt|assassin|ecras|sequestr|maltrait|carabine|carnage|respir|hopital|obsequ|dece[sd]|poing|baff|claqu|traqu|charcut|cach|irreparable|reverence)\\w*,
    vivre, vie, finir, fin, plus la, (?:ce|du) monde, terre, ciel, sans moi, de trop, poids, pour (?:de bon|toujours), derni\\w+, lettres?, lacte, noires?, mal, expres, bleus?, sang, bat(?:s|tue?|tre)?, (?:peur|terrifiee?) (?:de (?:lui|mon|ma|rentrer|ce que)|pour ma), securite, corde, lames?, pont, toit, train, metro, rails, fleuve, vide, balle, veines, poignets?, gorge, peau, payer,
    ce soir, cette nuit, (?:mon|son) (?:corps|cou|compte), mes bras, la main sur, beurre noir, tirer sur, une charge, etre nee?, dieu`),

  speaker: 'je|j(?:ai|espere|etais|aimerais|aurais)|moi|chu',
  others: anyOf('(?:qu)?(?:il|elle)s?, qui, dont, son, sa, ses, leurs?, faire, cliente?s?'),
};
