// Canadian usage, with "vous": a no-break space before a colon and inside « », and none before ? or !.
// No word agrees with the advisor or the client, so feelings are nouns and the client is "la personne".
import { CRISIS_RESOURCES } from './crisis-resources.js';
import type { Translation } from './translation.js';

const french: Required<Omit<Translation, 'firmHints'>> = {
  language: 'fr-CA',
  name: 'Lydia',

  welcome:
    'Bonjour. Quel plaisir de vous voir.\n\n' +
    'Avant votre prochaine rencontre, prenons deux minutes pour vous. Pas pour relire vos notes ou l’ordre du jour : c’est déjà fait. Il s’agit plutôt d’arriver avec le meilleur de vous-même : votre présence, votre calme et une vraie curiosité pour la personne qui sera devant vous.\n\n' +
    'Voici ce que je vous propose. Trois petites questions vous aideront à préciser votre intention. Ensuite, si le cœur vous en dit, nous respirerons un moment pour relâcher la tension. Pour finir, je vous laisserai quelques mots à emporter avec vous.\n\n' +
    'Cela prend environ deux minutes. On commence?',
  briefWelcome:
    'Bonjour. Quel plaisir de vous voir.\n\nTrois petites questions, puis une respiration si vous le voulez. On commence?',
  sharingNote: 'Vos réponses seront transmises à ce site.',
  ready: 'Oui, allons-y',
  notNow: 'Pas maintenant',
  declined: 'Pas de souci. Revenez quand le moment sera bon. Je serai là.',

  questionsIntro:
    'Je vais vous poser trois petites questions. Il n’y a ni bonnes ni mauvaises réponses, seulement les vôtres.',
  questions: {
    meetingType: 'Quel genre de rencontre vous attend?',
    intention: 'Avec quelle intention voulez-vous aborder cette conversation?',
    clientFeeling: 'Avec quel sentiment aimeriez-vous que la personne reparte?',
  },
  ownWords: 'ou dans vos mots…',
  hintsIntro: 'p. ex.',
  hints: {
    meetingType: [
      { label: 'bilan annuel', answer: 'un bilan annuel' },
      { label: 'première rencontre', answer: 'une première rencontre' },
      { label: 'conversation difficile', answer: 'une conversation difficile' },
      { label: 'planification', answer: 'une séance de planification' },
    ],
    intention: [
      { label: 'écouter plus que parler' },
      { label: 'ralentir' },
      { label: 'poser de meilleures questions' },
    ],
    clientFeeling: [
      { label: 'réconfort' },
      { label: 'écoute' },
      { label: 'clarté' },
      { label: 'apaisement' },
      { label: 'confiance' },
    ],
  },

  offer:
    'Merci. Voilà une intention qui vous portera.\n\n' +
    'Avant de conclure, j’ai une invitation pour vous. Nos journées vont vite, et le stress s’y installe. Selon la recherche, une seule respiration consciente peut faire baisser le cortisol, ralentir le cœur et aider à se concentrer. Ce n’est pas de la méditation : juste {seconds} secondes pour repartir à neuf.\n\n' +
    'C’est la {technique}. {method} active le système nerveux parasympathique, cette part de vous qui est calme, ouverte et à l’écoute.\n\n' +
    'Voulez-vous l’essayer?',
  briefOffer:
    'Merci. Voilà une intention qui vous portera.\n\n' +
    'Voulez-vous essayer {rounds} de {technique}? Cela prend {seconds} secondes.',
  defaultSeconds: 'soixante',
  patterns: {
    '4-7-8': {
      technique: 'respiration 4-7-8',
      method: 'Inspirez sur quatre temps, retenez sur sept, puis expirez lentement sur huit. Cette longue expiration',
    },
    '4-6': {
      technique: 'respiration 4-6',
      method: 'Inspirez sur quatre temps, puis expirez lentement sur six. Cette longue expiration',
    },
    box: {
      technique: 'respiration carrée',
      method: 'Inspirez, retenez, expirez, puis retenez encore, chaque fois sur quatre temps. Ce rythme régulier',
    },
    sigh: {
      technique: 'respiration en soupir',
      method: 'Inspirez sur deux temps, encore sur un, puis expirez lentement sur six. Cette longue expiration',
    },
  },
  rounds: [
    'un cycle',
    'deux cycles',
    'trois cycles',
    'quatre cycles',
    'cinq cycles',
    'six cycles',
    'sept cycles',
    'huit cycles',
    'neuf cycles',
    'dix cycles',
  ],
  breathe: 'Oui, essayons',
  noThanks: 'Non merci, ça va',

  exercise:
    'Bien. Installez-vous confortablement. Fermez les yeux si vous voulez. Nous ferons {rounds} ensemble.\n\n' +
    'Préparez-vous à inspirer…',
  begin: 'Commencer à respirer',
  phases: { inhale: 'Inspirez…', topUp: 'Inspirez encore…', hold: 'Retenez…', exhale: 'Expirez lentement…' },
  round: 'Cycle {round} sur {total}',
  caution: 'Arrêtez si la tête vous tourne.',
  interrupted: 'Nous avons perdu le rythme.',
  startAgain: 'On reprend?',
  wellDone: 'Très bien.',

  // Each answer follows a colon, so that a word, a phrase or a whole sentence fits.
  afterBreathing: 'Remarquez ce qui a changé. C’est cela, être vraiment là.',
  closingA:
    'Ce qui vous attend : {meetingType}. Votre intention est claire : {intention}. Laissez-la vous guider. Quelle chance pour {client} de pouvoir compter sur quelqu’un qui se prépare avec autant de cœur.',
  withoutBreathing: 'Aucun souci. Vous avez ce qu’il faut.',
  closingB:
    'Ce qui vous attend : {meetingType}. Votre intention est claire : {intention}. Qu’elle inspire votre écoute, vos questions et l’espace que vous offrez. Et gardez en tête votre souhait pour {client} : « {clientFeeling} ».',
  client: 'la personne devant vous',
  is: 'est',
  are: 'sont',
  farewell: 'Allez-y. Soyez le repère dont on a besoin aujourd’hui.',
  signature: '— {name}',
  banner: 'Soyez le repère dont on a besoin aujourd’hui.',

  starts: 'Rencontre {when}',
  startingNow: 'La rencontre commence',
  started: 'Débutée {when}',
  runsPast: 'L’exercice finirait après le début de votre rencontre.',

  title: 'Un moment avec {name}',
  conversation: 'Conversation',
  progress: 'Étape {step} sur {total}',
  send: 'Envoyer',
  edit: 'Modifier : {answer}',
  save: 'Enregistrer',
  cancel: 'Annuler',
  soundOffer: 'Me guider par le son',
  soundOn: 'Son activé',
  soundOff: 'Son coupé',
  skip: 'Passer',
  startOver: 'Recommencer',
  reveal: 'Contenu masqué. Cliquez pour l’afficher.',
  reload: 'Veuillez actualiser la page.',

  withheld: 'Réponse non conservée',
  plainThanks: 'Merci.',
  plainClosing: 'Vivez cette rencontre un moment à la fois, et prenez soin de vous.',

  lastTime: 'La dernière fois : {intention}',
  pin: 'Garder dans mes intentions',
  addName: 'Ajouter un nom',
  suggestedName: 'Avec {client}?',
  givenName: 'Avec {client}',
  nameQuestion: 'Qui allez-vous rencontrer?',

  otherAnswer: 'Autre…',
  changeAnswer: 'Changer…',
  answerFirst: 'Choisissez d’abord une réponse à chaque question.',
  quickBreathe: 'Respirer',
  quickGo: 'J’y vais',
  quickReady: 'Vous avez ce qu’il faut.',
  oneBreath: 'Une respiration avant d’entrer',

  warmUp: 'Me préparer',
  startsNow: 'Ça commence',
  close: 'Fermer',

  namedFeelingQuestion: 'Quel sentiment souhaitez-vous pour {client} à la fin de cette rencontre?',

  modelNotice:
    'Un modèle rédigera votre mot de la fin : vos réponses seront donc transmises à {destination}. J’en retire les noms que je connais, et tout mot à majuscule qui pourrait en être un.',
  modelDeclined: 'Aucun modèle ne sera utilisé, et aucun ne recevra vos réponses.',
  withoutModel: 'Me passer du modèle',
  withModel: 'Utiliser le modèle',
  writing: 'Un instant…',
  writtenByModel: 'Rédigé par un modèle à partir de vos réponses.',
  redirect: 'Restons dans ce moment. Vous pourrez y revenir après.',

  crisis:
    'Arrêtons-nous ici. Vous comptez plus que cette rencontre.\n\n' +
    'Si vous pensez à vous faire du mal ou à en faire à quelqu’un, ou si quelqu’un vous en fait, parlez-en dès maintenant. {resource}\n\n' +
    'Ce que vous venez d’écrire n’a été ni enregistré ni envoyé.',
  crisisResource: CRISIS_RESOURCES.fr,
  goBack: 'Revenir à mes réponses',
  locked: 'La préparation n’est pas offerte pour le moment.\n\nVotre cabinet pourra vous en dire plus.',
  noticeHeading: 'Avant de commencer',
  acceptNotice: 'Je comprends',
  regionQuestion: 'Où travaillez-vous aujourd’hui?',
  otherRegion: 'Ailleurs',

  checkIn: 'La journée est chargée.\n\nEt si nous prenions un cycle de respiration avant de continuer?',
  checkInYes: 'Oui, un cycle',
  checkInNo: 'Non, continuons',
  joy: 'C’est bon d’arriver avec cela.',

  family: 'la famille {name}',
  hintsByType: [
    {
      type: /\b(?:difficile|delicate?|tendue?|plainte|colere|mauvaises? nouvelles?|deuil|deces|decedee?|veu(?:f|ve)|divorce|separation|maladie|diagnostic)\b/,
      intention: ['garder mon calme', 'laisser place au silence', 'écouter avant de répondre'],
      clientFeeling: ['écoute', 'soutien', 'réconfort', 'sécurité'],
    },
    {
      type: /\b(?:premiere?(?! trimestre)|initiale?|decouverte|prospect\w*|accueil|nouve(?:au|lle) cliente?)\b/,
      intention: ['faire preuve de curiosité', 'écouter plus que parler', 'être moi-même'],
      clientFeeling: ['confiance', 'aisance', 'compréhension', 'calme'],
    },
    {
      type: /\b(?:bilan|revision|revue|suivi|annuel(?:le)?|trimestriel(?:le)?)\b/,
      intention: ['écouter d’une oreille neuve', 'ralentir', 'poser de meilleures questions'],
      clientFeeling: ['tranquillité', 'clarté', 'soutien', 'confiance'],
    },
    {
      type: /\b(?:plan|planification|strategie|retraite|succession|successorale?|impots?|fiscale?|reer|celi|ferr|objectifs?)\b/,
      intention: ['faire simple', 'suivre son rythme', 'garder ma curiosité'],
      clientFeeling: ['clarté', 'maîtrise', 'espoir', 'apaisement'],
    },
  ],
  // A calendar is often in both languages, so the commonest English titles are here too.
  titleKinds: [
    [
      /\b(?:(?:bilan|revision|revue|rencontre) annuel(?:le)?|annual review)\b/,
      { label: 'bilan annuel', answer: 'un bilan annuel' },
    ],
    [
      /\b(?:(?:bilan|revision|revue|rencontre) trimestriel(?:le)?|quarterly review)\b/,
      { label: 'bilan trimestriel', answer: 'un bilan trimestriel' },
    ],
    [
      /\b(?:(?:bilan|revision|revue) d[eu] portefeuille|portfolio review)\b/,
      { label: 'révision du portefeuille', answer: 'une révision du portefeuille' },
    ],
    [
      /\b(?:(?:premiere?|1e?re?) (?:rencontre|rendez.vous|rdv)|rencontre initiale|decouverte|first meeting|discovery)\b/,
      { label: 'première rencontre', answer: 'une première rencontre' },
    ],
    [
      /\b(?:plan(?:ification)? (?:de (?:la )?)?retraite|retirement planning)\b/,
      { label: 'planification de la retraite', answer: 'une planification de la retraite' },
    ],
    [
      /\b(?:planification|plan financier|planning)\b/,
      { label: 'planification', answer: 'une séance de planification' },
    ],
    [/\b(?:bilan|revision|revue|review)\b/, { label: 'bilan', answer: 'un bilan' }],
    [/\b(?:suivi|check.in|follow.up)\b/, { label: 'suivi', answer: 'une rencontre de suivi' }],
    [/\bconsultation\b/, { label: 'consultation', answer: 'une consultation' }],
  ],
};

export default french;
