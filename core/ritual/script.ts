import { CRISIS_RESOURCES } from './languages/crisis-resources.js';

/** An example under a question. A tap answers with `answer`, or with the label where that already reads well. */
export interface Hint {
  label: string;
  answer?: string;
  /** One of the advisor's own intentions, which they have pinned. */
  isPinned?: boolean;
}

/**
 * Every word that the element shows or says, as plain data. A blank line starts a paragraph, and `{name}` is a
 * placeholder. Without options, Lydia's lines are the specification's, word for word.
 */
export const defaultScript = {
  language: 'en',
  name: 'Lydia',

  welcome:
    "Hi. I'm glad you're here.\n\n" +
    "Before you head into your next meeting, let's take just a couple of minutes for you. Not to review your notes or run through your agenda — you've done that. This is something different. This is about you showing up as your best self: present, grounded, and genuinely curious about the person you're about to sit with.\n\n" +
    "Here's what we're going to do. I'll ask you three quick questions to help you get clear on your intention for this meeting. Then, if you'd like, I'll walk you through a short breathing exercise to help you reset your nervous system and walk in fresh. Then, we'll close with something to carry into the room with you.\n\n" +
    'It takes about two minutes. Ready?',
  briefWelcome: "Hi. I'm glad you're here.\n\nThree quick questions, then a breath if you'd like. Ready?",
  sharingNote: 'Your answers will be shared with this site.',
  ready: "Yes, I'm ready",
  notNow: 'Not right now',
  declined: "No problem. Come back when you're ready. I'll be here.",

  questionsIntro: "I'm going to ask you three short questions. There are no right or wrong answers — just yours.",
  questions: {
    meetingType: 'What kind of client meeting are you heading into?',
    intention: "What's one intention you want to carry into this conversation?",
    clientFeeling: 'How do you want your client to feel by the end of this meeting?',
  },
  ownWords: 'or in your own words…',
  hintsIntro: 'e.g.,',
  hints: {
    meetingType: [
      { label: 'annual review', answer: 'an annual review' },
      { label: 'first meeting', answer: 'a first meeting' },
      { label: 'difficult conversation', answer: 'a difficult conversation' },
      { label: 'planning session', answer: 'a planning session' },
    ] as Hint[],
    intention: [
      { label: 'to listen more than I speak' },
      { label: 'to slow down' },
      { label: 'to ask better questions' },
    ] as Hint[],
    clientFeeling: [
      { label: 'reassured' },
      { label: 'heard' },
      { label: 'clear' },
      { label: 'less anxious' },
      { label: 'more confident' },
    ] as Hint[],
  },

  offer:
    "Thank you. That's a strong intention to walk in with.\n\n" +
    "Before we close, I want to offer you an invitation. Our days are often rushed and can be riddled with stress. Research on the nervous system shows that even a single intentional breath cycle can shift your physiological state — lowering cortisol, slowing your heart rate, and helping you to be more focused. It's not meditation. It's just {seconds} seconds of using your breath as a reset switch.\n\n" +
    "The technique is called {technique}. {method} is what activates your parasympathetic nervous system — the part of you that's calm, open, and ready to listen.\n\n" +
    'Would you like to try it?',
  briefOffer:
    "Thank you. That's a strong intention to walk in with.\n\n" +
    'Would you like to try {rounds} of {technique}? It takes {seconds} seconds.',
  /** `{seconds}` in the full offer of the default exercise. Every other offer gives the true length. */
  defaultSeconds: 'thirty',
  patterns: {
    '4-7-8': {
      technique: '4-7-8 breathing',
      method: 'You inhale for four counts, hold for seven, and exhale slowly for eight. That extended exhale',
    },
    '4-6': {
      technique: '4-6 breathing',
      method: 'You inhale for four counts and exhale slowly for six. That extended exhale',
    },
    box: {
      technique: 'box breathing',
      method: 'You inhale for four counts, hold for four, exhale slowly for four, and hold for four. That steady pace',
    },
    sigh: {
      technique: 'sigh breathing',
      method: 'You inhale for two counts, inhale again for one, and exhale slowly for six. That extended exhale',
    },
  },
  rounds: [
    'one round',
    'two rounds',
    'three rounds',
    'four rounds',
    'five rounds',
    'six rounds',
    'seven rounds',
    'eight rounds',
    'nine rounds',
    'ten rounds',
  ],
  breathe: "Yes, let's do it",
  noThanks: "No thanks, I'm ready",

  exercise:
    "Good. Find a comfortable position. Close your eyes if you'd like. We'll do {rounds} together.\n\n" +
    'Get ready to inhale…',
  begin: 'Begin breathing',
  phases: { inhale: 'Inhale…', topUp: 'Inhale again…', hold: 'Hold…', exhale: 'Exhale slowly…' },
  round: 'Round {round} of {total}',
  caution: 'Stop if you feel light-headed.',
  interrupted: 'We lost the rhythm.',
  startAgain: 'Start again?',
  wellDone: 'Well done.',

  afterBreathing: "Nicely done. Notice that. That's what it feels like to be present.",
  closingA:
    "You're heading into {meetingType} with a clear intention: {intention}. Let that guide you. {Client} {is} lucky to have someone who cares enough to show up this way.",
  withoutBreathing: "No problem at all. You're ready.",
  closingB:
    "You're heading into {meetingType} with a clear intention: {intention}. Hold onto that. Let it shape the way you listen, the questions you ask, and the space you create for {client} to feel {clientFeeling}.",
  client: 'your client',
  is: 'is',
  are: 'are',
  farewell: 'Go be the guide they need today.',
  signature: '— {name}',
  banner: 'Go be the guide they need today.',

  starts: 'Meeting {when}',
  startingNow: 'Meeting starting now',
  started: 'Started {when}',
  runsPast: 'Breathing would run past the start of your meeting.',

  title: 'Warm-up with {name}',
  conversation: 'Conversation',
  progress: 'Step {step} of {total}',
  send: 'Send',
  edit: 'Edit: {answer}',
  save: 'Save',
  cancel: 'Cancel',
  soundOffer: 'Guide me with sound',
  soundOn: 'Sound on',
  soundOff: 'Sound off',
  skip: 'Skip',
  startOver: 'Start over',
  reveal: 'Hidden. Click to show.',
  reload: 'Please reload the page.',

  // In place of the lines that praise or repeat an answer, when one was withheld as words of crisis.
  withheld: 'Not kept',
  plainThanks: 'Thank you.',
  plainClosing: 'Take this meeting one moment at a time, and go gently with yourself.',

  lastTime: 'Last time: {intention}',
  pin: 'Keep in my intentions',
  addName: 'Add a name',
  suggestedName: 'With {client}?',
  givenName: 'With {client}',
  nameQuestion: 'Who are you meeting?',

  // The quick and breath paces.
  otherAnswer: 'Other…',
  changeAnswer: 'Change…',
  answerFirst: 'Choose an answer to each question first.',
  quickBreathe: 'Breathe',
  quickGo: 'Go',
  quickReady: "You're ready.",
  oneBreath: 'One breath before you go in',

  // The launcher's pill, and the panel that it opens.
  warmUp: 'Warm up',
  startsNow: 'Starting now',
  close: 'Close',

  // The crisis stop, and what only a writer or a firm's definition brings to the screen.
  namedFeelingQuestion: 'How do you want {client} to feel by the end of this meeting?',

  modelNotice:
    'A model will write your closing, so your answers will go to {destination}. I take out the names that I know, and any capitalised word that may be one.',
  modelDeclined: 'No model will be used, and your answers will not be sent to one.',
  withoutModel: 'Do without the model',
  withModel: 'Use the model',
  writing: 'One moment…',
  writtenByModel: 'Written by a model from your answers.',
  redirect: "Let's stay with the warm-up — you can come back to that after.",

  crisis:
    "Let's stop here. You matter more than this meeting.\n\n" +
    'If you are thinking of harming yourself or someone else, or someone is hurting you, please talk to someone now. {resource}\n\n' +
    'What you just wrote has not been saved or sent.',
  crisisResource: CRISIS_RESOURCES.en,
  goBack: 'Go back to my answers',
  locked: 'The warm-up is not available right now.\n\nYour firm can tell you more.',
  noticeHeading: 'Before we begin',
  acceptNotice: 'I understand',
  regionQuestion: 'Where are you working today?',
  otherRegion: 'Somewhere else',

  checkIn: 'There is a lot going on today.\n\nShall we take one round of breathing before we go on?',
  checkInYes: 'Yes, one round',
  checkInNo: "No, let's go on",
  joy: "It's good to bring that in with you.",
};

export type Script = typeof defaultScript;
