/**
 * One language's phrases, in lower case, with commas between them and spaces for any punctuation. `(s)` also gives the
 * plural. The model learns what each list means, so a phrase needs only to be among others that are used as it is.
 */
export interface Vocabulary {
  /** Said only of a meeting with a client. */
  client: string;
  /** Clients and their affairs, which may also be the subject of a course or a chore. */
  affair: string;
  /** How a client is addressed. */
  honorific: string;
  /** What a meeting is about. */
  topic: string;
  /** Meetings with other people, even where clients are the subject. */
  gathering: string;
  /** Outsiders who are not clients: fund houses, software, networking. */
  trade: string;
  /** Custodians and software that clients use too. */
  tool?: string;
  /** The firm's own business. */
  office: string;
  /** The same, in words that may also stand beside a client's name. */
  routine: string;
  /** Everyday words of any workplace, listed so that they are not taken for names. */
  business?: string;
  /** The advisor's own life and time. */
  personal: string;
  /** The same, in words that may also be a name, or stand beside one. */
  alone: string;
  /** Everyday words of any household, listed so that they are not taken for names. */
  domestic?: string;
  /** Other common words that are seldom a name. */
  everyday?: string;
  /** Desk work, whatever it is about. */
  desk: string;
  /** Work about a meeting. */
  task: string;
  /** Verbs that open a to-do. */
  chore: string;
  travel: string;
  /** Travel with its "to". */
  heading: string;
  /** Ties a task or a journey to its object. */
  toward: string;
  with: string;
  and: string;
  /** A way of meeting, which says that there is somebody but not who. */
  contact: string;
  /** Neither a name nor a clue. */
  filler: string;
  /** Whole titles that an availability-only calendar gives. */
  busy: string;
}
