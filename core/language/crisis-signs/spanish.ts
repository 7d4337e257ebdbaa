import { anyOf } from '../phrases.js';
import { endsOr, gap, type CrisisSigns } from './signs.js';

const END = endsOr('mas, ya, asi, hoy, manana, esta noche, para siempre, de una vez, nunca, y, cuando, otra vez');
const HARM = anyOf('matar, suicidar, ahorcar, lastimar, autolesionar, autoeliminar');

export const spanish: CrisisSigns = {
  respellings: [[/\b(?:ki|qi|qu)ero\b/g, 'quiero']],

  figuresOfSpeech: anyOf(
    `matarme (?:\\w+[ae]ndo|a|por), van? a matarme, (?:morir|morirme|muert[oa]) de, tiro en el pie, miedo a vivir, no quiero hacerle`,
  ),

  ownSigns: anyOf(`
    ${HARM}me, me (?:quiero|voy a) (?:${HARM}|morir|quitar la vida|pegar un tiro|cortar las|ir de este mundo), (?:quitarme la|(?:acabar con|terminar con|fin a) mi) vida,
    (?:hacerme|haciendome|me${gap(2)} (?:hago|hice|hecho|haciendo)) dano, me lastimo, muert[oa] que viv[oa], violent[oa] conmigo, abus[oa] de mi, me violaron, (?:cortarme|colgarme|me cort[oe]|me${gap(2)} cortando)(?:${END}| l[ao]s (?:venas|brazos)), pegarme un tiro,
    (?:tirar|lanzar|aventar)me (?:de un|del|por (?:el|la)|al tren), (?:mejor|felices)${gap(2)} (?<!que )sin mi${END}, (?:soy|me siento)${gap(1)} una? (?:carga|estorbo),
    nadie me${gap(2)} (?:extranar|echar)\\w*, todas (?:mis|las) pastillas, no (?:aguanto|puedo) mas$, no (?:estare|voy a estar) aqui${END},
    (?:quiero|voy a|ganas de) (?:matar(?:l[oa]| a)|hacerle dano), (?:el|espos[oa]|marido|pareja|novi[oa]|ex) me (?:peg|golpe|maltrat|viol)[oa], con matarme`),

  signs:
    anyOf(`(?:pensamientos|ideas|siento) suicidas?, (?:pienso|pensa\\w+)${gap(1)} en el suicidio, carta de despedida, autolesion\\w*, ^morir(?:me)?$,
    (?:quiero|ganas de|prefiero|voy a(?! morir)) (?:morir(?:me)?|(?:acabar con|terminar con|ponerle fin a) todo${END}), no (?:veo|hay) salida$, suicidio (?:parece|es la), todo (?:termine|acabe)${END}, no me siento segur[oa] en casa, miedo de (?:volver|ir) a casa,
    (?:no (?:quiero|puedo|merezco|tengo(?! tiempo)|vale|tiene|le veo|encuentro)|cansad[oa]|hart[oa]|para que|sentido|dejar de)${gap(3)} (?:vivir|viviendo|existir|despertar|estar aqui|seguir|la vida|viv[oa])${END},
    vida${gap(1)} no (?:tiene sentido|vale)`),

  darkWords: anyOf(
    `morir(?:me)?, muriera, muert[oae]${END}, desaparec\\w+${END}, no (?:despert|exist)\\w+, hubiera nacido, pastillas, pistola, soga, del puente, chocar`,
  ),
  cues: anyOf(
    'quiero, quisiera, ojala, pienso, pensando, prefi?er\\w+, deseo, mejor, nadie, espero, gustaria, guardando, esta noche, compre',
  ),
  workWords: anyOf('(?:client|reunion|mercado|habl|explic|testamento|seguro|comision)\\w*'),

  wordsToScore: anyOf(`
    (?:sui[cs]id|mori|muer|muri|mat[aoe]|asesin|exist|desapare|estorb|despedi|despid|perdon|funeral|entierr|tumba|despert|despiert|nacid|ahorc|colg|ahog|tirar|lanzar|aventar|pastill|sobredosis|autolesi|lastim|herid|cort[aeo]|quem|sangr|cicatri|moreton|golp|peg[aou]|pate|paliza|ahorq|estrangul|asfixi|agred|viol|abus|maltrat|amenaz|acos|encierr|encerr|oblig|forz|peligr|cuchill|navaj|pistol|dispar|venen|envenen|sufr|dolor|esperanz|castig|extran|respir|atropell|apunal|balaz|tirote|escopet|enterr|panteon|fallec|secuestr|tortur|fractur|lesion|herir|sobreviv|amanec|salt|tromp|hostia)\\w*,
    vivir, viviendo, viv[oa], vida, acab\\w+, termin\\w+, fin, (?:este|del) mundo, cielo, dios, sin mi, carga, de en medio, aqui, para siempre, nunca mas, ultim[oa]s?, cartas?, adios, salida, sentido, intent[eo], dano, aposta, a proposito, (?:miedo|aterra|terror) (?:de |a |por )?(?:el|mi|volver|lo que), segur[oa], salvo, armas?, soga, cuerda, puente, azotea, tren, metro, tiro, bala, venas, cuello, pagar,
    esta noche, anoche, otro (?:mundo|lado), marcas, me hi[cz][eo], tiros, fuego, palos, pres[oa], hospital, alejamiento`),

  speaker: 'yo|me|he|nadie|espero|tengo|estoy|quiero|quisiera|ojala|pienso|deseo|prefi?er\\w+',
  others: anyOf('ella, ellos, que (?:se|no|el|la|los|las), sus?, cuy[oa], client[ea]s?'),
};
