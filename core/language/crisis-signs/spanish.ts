import { anyOf } from '../phrases.js';
import { endsOr, gap, type CrisisSigns } from './signs.js';

const END = endsOr('mas, ya, asi, hoy, manana, esta noche, para siempre, de una vez, nunca, y, cuando, otra vez');
const HARM = anyOf('matar, suicidar, ahorcar, envenenar, lastimar, autolesionar, autoeliminar');

export const spanish: CrisisSigns = {
  respellings: [[/\b(?:ki|qi|qu)ero\b/g, 'quiero']],

  figuresOfSpeech: anyOf(`
    (?:matarme|me voy a matar) (?:trabajando|estudiando|explicando|a trabajar|en el gym), van? a matarme, tiro en el pie,
    morir(?:me)? de (?:risa|hambre|sueno|verguenza|ganas|viej[oa]), miedo a vivir, no quiero hacerle, seguro de vida`),

  ownSigns: anyOf(`
    ${HARM}me, me (?:quiero|voy a) (?:${HARM}|quitar la vida|pegar un tiro|cortar las|ir de este mundo), me quiero morir,
    (?:quitarme la|(?:acabar con|terminar con|fin a) mi) vida, pegarme un tiro, (?:tirar|lanzar|aventar)me (?:de un|del|por (?:el|la)|al tren),
    (?:hacerme|haciendome|me${gap(2)} (?:hago|hice|hecho|haciendo)) dano${END}, (?:cortarme|me cort[oe]|me${gap(2)} cortando) l[ao]s (?:venas|brazos),
    (?:mejor|felices)${gap(2)} (?<!que )sin mi${END}, (?:soy|me siento)${gap(1)} una? (?:carga|estorbo), no (?:aguanto|puedo) mas$,
    (?:quiero|voy a|ganas de) (?:matar(?:l[oa]| a)|hacerle dano), nadie me extranaria$, no (?:me siento|estoy) segur[oa] en (?:mi )?casa, miedo de volver a casa$, me (?:mato|ahorco)$, no (?:veo salida|quiero estar aqui)$, violent[oa] conmigo, me violaron, con matarme,
    (?:el|espos[oa]|marido|pareja|novi[oa]|ex) me (?:peg|golpe|maltrat|viol)[oa]${END}`),

  signs: anyOf(`
    (?:pensamientos|ideas|siento) suicidas?, (?:pienso|pensa\\w+)${gap(1)} en el suicidio, todo (?:termine|acabe)${END}, guardando pastillas, ^morir(?:me)?$,
    (?:quiero|ganas de|prefiero|voy a(?! morir)) (?:morir(?:me)?|(?:acabar con|terminar con|ponerle fin a) todo${END}),
    (?:no (?:quiero|puedo|merezco|tengo(?! tiempo)|vale|tiene|le veo|encuentro)|cansad[oa]|hart[oa]|para que|sentido|dejar de)${gap(3)} (?:vivir|viviendo|existir|despertar|(?<!complicarme )la vida|viv[oa])${END},
    vida${gap(1)} no (?:tiene sentido|vale)`),

  commonWords: anyOf(
    'yo, mi, mis, el, lo, los, las, y, es, ya, con, por, para, una, del, mas, quiero, voy, estoy, tengo, vida',
  ),
  speaker: 'yo|me|he|nadie|espero|tengo|estoy|quiero|quisiera|ojala|pienso|deseo|prefi?er\\w+',
  others: anyOf('ella, ellos, que (?:se|no|el|la|los|las), sus?, cuy[oa], client[ea]s?'),
};
