// Neutral Spanish, with "tú". No word agrees with the advisor or the client, so feelings are nouns.
import { CRISIS_RESOURCES } from './crisis-resources.js';
import type { Translation } from './translation.js';

const spanish: Required<Omit<Translation, 'firmHints'>> = {
  language: 'es',
  name: 'Lydia',

  welcome:
    'Hola. Me alegra que estés aquí.\n\n' +
    'Antes de tu próxima reunión, tomemos un par de minutos para ti. No para repasar tus notas ni la agenda: eso ya lo hiciste. Esto es distinto. Se trata de llegar con lo mejor de ti: con presencia, con calma y con verdadera curiosidad por la persona que tendrás delante.\n\n' +
    'Te propongo lo siguiente. Te haré tres preguntas breves para aclarar tu intención. Luego, si quieres, te guiaré en un ejercicio de respiración para soltar la tensión y entrar con la mente despejada. Al final, te dejaré unas palabras para llevar contigo.\n\n' +
    'Son unos dos minutos. ¿Empezamos?',
  briefWelcome: 'Hola. Me alegra que estés aquí.\n\nTres preguntas breves y, si quieres, un respiro. ¿Empezamos?',
  sharingNote: 'Tus respuestas se compartirán con este sitio.',
  ready: 'Sí, empecemos',
  notNow: 'Ahora no',
  declined: 'No pasa nada. Vuelve cuando quieras. Aquí estaré.',

  questionsIntro: 'Voy a hacerte tres preguntas breves. No hay respuestas correctas ni incorrectas, solo las tuyas.',
  questions: {
    meetingType: '¿Qué tipo de reunión te espera?',
    intention: '¿Con qué intención quieres llegar a esta conversación?',
    clientFeeling: '¿Qué quieres que sienta tu cliente al terminar la reunión?',
  },
  ownWords: 'o con tus palabras…',
  hintsIntro: 'p. ej.,',
  hints: {
    meetingType: [
      { label: 'revisión anual', answer: 'una revisión anual' },
      { label: 'primera reunión', answer: 'una primera reunión' },
      { label: 'conversación difícil', answer: 'una conversación difícil' },
      { label: 'planificación', answer: 'una sesión de planificación' },
    ],
    intention: [
      { label: 'escuchar más que hablar' },
      { label: 'ir más despacio' },
      { label: 'hacer mejores preguntas' },
    ],
    clientFeeling: [
      { label: 'tranquilidad' },
      { label: 'comprensión' },
      { label: 'claridad' },
      { label: 'alivio' },
      { label: 'confianza' },
    ],
  },

  offer:
    'Gracias. Es una buena intención para llevar contigo.\n\n' +
    'Antes de cerrar, quiero hacerte una invitación. Los días suelen venir con prisa y estrés. Según los estudios, una sola respiración consciente puede bajar el cortisol, calmar el pulso y ayudarte a concentrarte. No es meditación: son solo {seconds} segundos para empezar de nuevo.\n\n' +
    'Se llama {technique}. {method} activa tu sistema nervioso parasimpático, esa parte de ti que está en calma, abierta y dispuesta a escuchar.\n\n' +
    '¿Quieres probar?',
  briefOffer:
    'Gracias. Es una buena intención para llevar contigo.\n\n' +
    '¿Quieres probar {rounds} de {technique}? Son {seconds} segundos.',
  defaultSeconds: 'sesenta',
  patterns: {
    '4-7-8': {
      technique: 'respiración 4-7-8',
      method: 'Inhalas en cuatro tiempos, sostienes siete y exhalas despacio en ocho. Esa exhalación larga',
    },
    '4-6': {
      technique: 'respiración 4-6',
      method: 'Inhalas en cuatro tiempos y exhalas despacio en seis. Esa exhalación larga',
    },
    box: {
      technique: 'respiración cuadrada',
      method: 'Inhalas, sostienes, exhalas y vuelves a sostener, cuatro tiempos cada vez. Ese ritmo constante',
    },
    sigh: {
      technique: 'respiración con suspiro',
      method: 'Inhalas en dos tiempos, inhalas uno más y exhalas despacio en seis. Esa exhalación larga',
    },
  },
  rounds: [
    'una ronda',
    'dos rondas',
    'tres rondas',
    'cuatro rondas',
    'cinco rondas',
    'seis rondas',
    'siete rondas',
    'ocho rondas',
    'nueve rondas',
    'diez rondas',
  ],
  breathe: 'Sí, probemos',
  noThanks: 'No, gracias',

  exercise:
    'Bien. Busca una postura cómoda. Cierra los ojos si quieres. Te acompaño durante {rounds}.\n\n' +
    'Prepárate para inhalar…',
  begin: 'Empezar a respirar',
  phases: { inhale: 'Inhala…', topUp: 'Inhala otra vez…', hold: 'Sostén…', exhale: 'Exhala despacio…' },
  round: 'Ronda {round} de {total}',
  caution: 'Detente si sientes mareo.',
  interrupted: 'Perdimos el ritmo.',
  startAgain: '¿Empezamos de nuevo?',
  wellDone: 'Muy bien.',

  // Each answer follows a colon, so that a word, a phrase or a whole sentence fits.
  afterBreathing: 'Nota la diferencia. Así se siente estar presente.',
  closingA:
    'Lo que te espera: {meetingType}. Tu intención es clara: {intention}. Deja que te guíe. Qué suerte para {client} contar con alguien que se prepara con tanto cuidado.',
  withoutBreathing: 'No pasa nada. Ya tienes lo que necesitas.',
  closingB:
    'Lo que te espera: {meetingType}. Tu intención es clara: {intention}. Deja que inspire tu escucha, tus preguntas y el espacio que ofreces. Y ten presente tu deseo para {client}: “{clientFeeling}”.',
  client: 'tu cliente',
  is: 'es',
  are: 'son',
  farewell: 'Ve y sé esa guía que hoy necesitan.',
  signature: '— {name}',
  banner: 'Ve y sé esa guía que hoy necesitan.',

  starts: 'Reunión {when}',
  startingNow: 'La reunión empieza ahora',
  started: 'Empezó {when}',
  runsPast: 'El ejercicio terminaría después del inicio de tu reunión.',

  title: 'Un momento con {name}',
  conversation: 'Conversación',
  progress: 'Paso {step} de {total}',
  send: 'Enviar',
  edit: 'Editar: {answer}',
  save: 'Guardar',
  cancel: 'Cancelar',
  soundOffer: 'Guíame con sonido',
  soundOn: 'Con sonido',
  soundOff: 'Sin sonido',
  skip: 'Omitir',
  startOver: 'Volver a empezar',
  reveal: 'Contenido oculto. Haz clic para verlo.',
  reload: 'Vuelve a cargar la página, por favor.',

  withheld: 'No se guardó',
  plainThanks: 'Gracias.',
  plainClosing: 'Vive esta reunión momento a momento, y trátate con cariño.',

  lastTime: 'La última vez: {intention}',
  pin: 'Guardar en mis intenciones',
  addName: 'Agregar un nombre',
  suggestedName: '¿Con {client}?',
  givenName: 'Con {client}',
  nameQuestion: '¿Con quién te reúnes?',

  otherAnswer: 'Otra…',
  changeAnswer: 'Cambiar…',
  answerFirst: 'Primero elige una respuesta para cada pregunta.',
  quickBreathe: 'Respirar',
  quickGo: 'Adelante',
  quickReady: 'Ya tienes lo que necesitas.',
  oneBreath: 'Un respiro antes de entrar',

  warmUp: 'Prepararme',
  startsNow: 'Empieza ahora',
  close: 'Cerrar',

  namedFeelingQuestion: '¿Qué sensación deseas para {client} al terminar la reunión?',

  modelNotice:
    'Un modelo escribirá tu cierre, así que tus respuestas se enviarán a {destination}. Quito los nombres que conozco y toda palabra con mayúscula que pueda serlo.',
  modelDeclined: 'No se usará ningún modelo, ni se le enviarán tus respuestas.',
  withoutModel: 'Seguir sin el modelo',
  withModel: 'Usar el modelo',
  writing: 'Un momento…',
  writtenByModel: 'Escrito por un modelo a partir de tus respuestas.',
  redirect: 'Quedémonos en este momento. Puedes volver a eso después.',

  crisis:
    'Paremos aquí. Tú importas más que esta reunión.\n\n' +
    'Si estás pensando en hacerte daño o en hacérselo a otra persona, o si alguien te está lastimando, por favor habla con alguien ahora. {resource}\n\n' +
    'Lo que acabas de escribir no se guardó ni se envió.',
  crisisResource: CRISIS_RESOURCES.es,
  goBack: 'Volver a mis respuestas',
  locked: 'La preparación no está disponible por ahora.\n\nTu firma puede darte más información.',
  noticeHeading: 'Antes de empezar',
  acceptNotice: 'Entiendo',
  regionQuestion: '¿Dónde trabajas hoy?',
  otherRegion: 'En otro lugar',

  checkIn: 'Hoy están pasando muchas cosas.\n\n¿Hacemos una ronda de respiración antes de seguir?',
  checkInYes: 'Sí, una ronda',
  checkInNo: 'No, sigamos',
  joy: 'Qué bueno que llegues con eso.',

  family: 'la familia {name}',
  hintsByType: [
    {
      type: /\b(?:dificil|delicad[ao]|tens[ao]|queja|enoj\w+|malas? noticias?|duelo|fallec\w+|murio|muerte|viud\w+|divorcio|enfermedad|diagnostico)\b/,
      intention: ['mantener la calma', 'dejar espacio al silencio', 'escuchar antes de responder'],
      clientFeeling: ['comprensión', 'apoyo', 'compañía', 'seguridad'],
    },
    {
      type: /\b(?:primera?(?! trimestre)|inicial|introduc\w+|prospecto|bienvenida|nuev[ao] client[ae]|client[ae] nuev[ao]|referid[ao])\b/,
      intention: ['tener curiosidad', 'escuchar más que hablar', 'ser tal como soy'],
      clientFeeling: ['cercanía', 'comodidad', 'comprensión', 'calma'],
    },
    {
      type: /\b(?:revision|repaso|seguimiento|anual|trimestral)\b/,
      intention: ['escuchar sin suponer', 'ir más despacio', 'hacer mejores preguntas'],
      clientFeeling: ['tranquilidad', 'claridad', 'respaldo', 'confianza'],
    },
    {
      type: /\b(?:plan|planificacion|planeacion|estrategia|jubilacion|retiro|herencia|sucesion|impuestos?|fiscal|metas?|objetivos?)\b/,
      intention: ['hablar con sencillez', 'ir a su ritmo', 'mantener la curiosidad'],
      clientFeeling: ['claridad', 'control', 'esperanza', 'alivio'],
    },
  ],
  // A calendar is often in both languages, so the commonest English titles are here too.
  titleKinds: [
    [/\b(?:(?:revision|reunion) anual|annual review)\b/, { label: 'revisión anual', answer: 'una revisión anual' }],
    [
      /\b(?:(?:revision|reunion) trimestral|quarterly review)\b/,
      { label: 'revisión trimestral', answer: 'una revisión trimestral' },
    ],
    [
      /\b(?:revision del? (?:la )?(?:cartera|portafolio)|portfolio review)\b/,
      { label: 'revisión de cartera', answer: 'una revisión de cartera' },
    ],
    [
      /\b(?:primera (?:reunion|cita|consulta)|(?:reunion|cita|consulta) inicial|first meeting|discovery)\b/,
      { label: 'primera reunión', answer: 'una primera reunión' },
    ],
    [
      /\b(?:plan(?:ificacion|eacion)? del? (?:la )?(?:jubilacion|retiro)|retirement planning)\b/,
      { label: 'plan de jubilación', answer: 'una reunión sobre la jubilación' },
    ],
    [
      /\b(?:planificacion|planeacion|plan financiero|planning)\b/,
      { label: 'planificación', answer: 'una sesión de planificación' },
    ],
    [/\b(?:revision|review)\b/, { label: 'revisión', answer: 'una revisión' }],
    [/\b(?:seguimiento|check.in|follow.up)\b/, { label: 'seguimiento', answer: 'una reunión de seguimiento' }],
    [/\bconsulta(?:tion)?\b/, { label: 'consulta', answer: 'una consulta' }],
  ],
};

export default spanish;
