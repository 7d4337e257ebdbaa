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

  figuresOfSpeech: anyOf(`
    me tuer (?:au travail|a (?:la tache|louvrage|\\w+er)), (?:va|vont) (?:pas )?me tuer, me pendre (?:a son cou|au telephone), balle dans le pied,
    (?:mourir|crever) (?:de (?:rire|faim|soif|peur|honte|chaud|froid)|dennui|vieux|vieille|riche|labces), (?:peur|joie) de vivre,
    (?:pas|serait|cest|aucune \\w+) suicidaire`),

  ownSigns: anyOf(`
    me (?:suis )?(?:tuer|(?<=(?:de|veux|vais) me )tue|fou(?:tre|s) en lair|supprimer|taillad\\w+|suicider?|pendre|flinguer|mutil\\w+|scarifi\\w+|(?:faire|fais) du mal(?! \\w+re\\b)|(?:coup|brul|noy)e[er]?(?:${END}| les (?:veines|poignets|bras))|tirer une balle|(?:jeter|pitcher) (?:sous|devant|du|dun|en bas)),
    m(?:enlever|oter) la vie, mouvrir les veines, (?:fin|attenter) a (?:mes jours|ma vie), (?:m|mon |fais de l)automutil\\w+, me faire sauter la cervelle,
    (?:suis|chu|sens)${gap(2)} (?:qu)?un fardeau, jai ete (?:agress|viol)ee?, violente? avec moi, peur de rentrer(?: chez moi)?$, je ne veux plus etre la$,
    (?:veux|vais|envie de) (?:(?:le|la|les) (?:tuer|frapper)${END}|(?:tuer|frapper|faire du mal a) (?:mon|ma|mes|quelquun)),
    (?:il|mari|conjointe?|chum|femme|blonde|ex) (?:me|ma) (?:bat|battu|frapp|viol|etrangl)e{0,2}(?!${gap(1)} (?:aux?|par)\\b)`),

  signs: anyOf(`
    suicidaires?, (?:pense|songe)\\w*${gap(1)} au suicide, idees noires, passer a lacte${END}, tout sarrete, plus dissue, veux quitter ce monde, de trop sur terre, veux pas vivre un jour, finisse pour de bon,
    (?:veux|voudrais|envie|gout|pense${gap(4)} a|decide) (?:juste |de )?(?:mourir|crever|d?en finir${END}), vais en finir${END},
    ^(?:mourir|en finir)(?:$| avec (?:la|ma) vie$), pas en securite (?:a la maison|chez moi),
    (?:plus|pas|aucune|tannee?|ec\\w+ree?|marre|fatiguee?|perdu|quoi bon|pourquoi)${gap(3)} (?:vivre|dexister|continuer|de cette vie)${END},
    vie${gap(2)} (?:plus|pas|aucun) (?:de sens|sens|la peine)`),

  commonWords: anyOf(
    'je, jai, moi, mon, ma, mes, il, elle, et, est, cest, pas, plus, pour, une, du, des, les, dans, veux, suis, vie',
  ),
  speaker: 'je|j(?:ai|espere|etais|aimerais|aurais)|moi|chu',
  others: anyOf('(?:qu)?(?:il|elle)s?, qui, dont, son, sa, ses, leurs?, faire, cliente?s?'),
};
