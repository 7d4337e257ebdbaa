/** What the specification has Lydia say in each state, kept apart from the script that it checks. */
export const SPECIFIED = {
  WELCOME:
    "Hi. I'm glad you're here. Before you head into your next meeting, let's take just a couple of minutes for you. Not to review your notes or run through your agenda — you've done that. This is something different. This is about you showing up as your best self: present, grounded, and genuinely curious about the person you're about to sit with. Here's what we're going to do. I'll ask you three quick questions to help you get clear on your intention for this meeting. Then, if you'd like, I'll walk you through a short breathing exercise to help you reset your nervous system and walk in fresh. Then, we'll close with something to carry into the room with you. It takes about two minutes. Ready?",
  QUESTION_1:
    "I'm going to ask you three short questions. There are no right or wrong answers — just yours. What kind of client meeting are you heading into?",
  QUESTION_2: "What's one intention you want to carry into this conversation?",
  QUESTION_3: 'How do you want your client to feel by the end of this meeting?',
  BREATHING_OFFER:
    "Thank you. That's a strong intention to walk in with. Before we close, I want to offer you an invitation. Our days are often rushed and can be riddled with stress. Research on the nervous system shows that even a single intentional breath cycle can shift your physiological state — lowering cortisol, slowing your heart rate, and helping you to be more focused. It's not meditation. It's just thirty seconds of using your breath as a reset switch. The technique is called 4-7-8 breathing. You inhale for four counts, hold for seven, and exhale slowly for eight. That extended exhale is what activates your parasympathetic nervous system — the part of you that's calm, open, and ready to listen. Would you like to try it?",
  BREATHING_EXERCISE:
    "Good. Find a comfortable position. Close your eyes if you'd like. We'll do three rounds together. Get ready to inhale…",
  AFFIRMATION_A:
    "Nicely done. Notice that. That's what it feels like to be present. You're heading into [meeting_type] with a clear intention: [intention]. Let that guide you. Your client is lucky to have someone who cares enough to show up this way. Go be the guide they need today. — Lydia",
  AFFIRMATION_B:
    "No problem at all. You're ready. You're heading into [meeting_type] with a clear intention: [intention]. Hold onto that. Let it shape the way you listen, the questions you ask, and the space you create for your client to feel [client_feeling]. Go be the guide they need today. — Lydia",
  TERMINAL_DECLINED: "No problem. Come back when you're ready. I'll be here.",
};
