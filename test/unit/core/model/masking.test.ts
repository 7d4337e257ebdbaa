import { describe, expect, it } from 'vitest';
import { writeClosing } from '../../../../core/model/closing.js';
import { maskAnswers, maskPrompt } from '../../../../core/model/masking/mask.js';
import { answersIn, userPrompt } from '../../../../core/model/prompt.js';
import { ANSWERS } from './support.js';

const mask = (intention, facts) => maskAnswers({ ...ANSWERS, intention }, facts).answers.intention;

describe('masking', () => {
  it.each([
    ['Margaret Chen', 'hear MARGARET  chen out', 'hear $client_name out'],
    ['Margaret Chen', 'Margaret’s worry, Mrs. Chen’s', '$private_1’s worry, Mrs. $private_2’s'],
    ['Margaret Chen', "Margaret Chen's plan", "$client_name's plan"],
    ['Margaret Chen', 'the Chens, in the kitchen', 'the $private_1, in the kitchen'],
    ['Margaret Chen', 'margaretchen2024 cHeN_x', '$client_name 2024 $private_1 _x'],
    ['Margaret Chen', 'Mar\u200bgaret', '$private_1'],
    ['Chen, Margaret A.', 'a talk with Margaret Chen', 'a talk with $private_1 $private_2'],
    ['José Núñez', 'jose and NUN\u0303EZ', '$private_1 and $private_2'],
    ['Jose Nunez', 'José Núñez', '$client_name'],
    ['Søren Müller-Weiß', 'Weiss, Mueller, Muller, Soren', '$private_1, $private_2, $private_3, $private_4'],
    ["Mary-Ann O'Brien", 'obrien, O’Brien, Maryann', '$private_1, $private_2, $private_3'],
    ['Tom and Sue Jones', 'Sue and the Joneses', '$private_1 and the $private_2'],
    ['The Hendersons', 'the pace of Mr Henderson', 'the pace of Mr $private_1'],
    ['Al Li', 'also listen to Al', 'also listen to $private_1'],
    ['王小明', '和小明见面', '和$private_1见面'],
    ['Иван Петров', 'ПЕТРОВ', '$private_1'],
    ['C++ (Holdings) .*', 'calm about holdings', 'calm about $private_1'],
    ['  ', 'to listen', 'to listen'],
  ])('for the client %s, sends %j as %j', (clientName, typed, sent) => expect(mask(typed, { clientName })).toBe(sent));

  it.each([
    ['Annual review – Bob Okafor (Q3)', 'annual  review: bob okafor q3', '$meeting_title'],
    ['Annual review – Bob Okafor (Q3)', 'review bob okafor', '$private_1'],
    ['Annual review – Bob Okafor (Q3)', 'to let Bob talk', 'to let $private_1 talk'],
    ['Annual review – Bob Okafor (Q3)', 'an annual review', 'an annual review'],
    ['Call with Will Grant', 'to sit with will', 'to sit with $private_1'],
    ['Estate tax planning call', 'estate tax planning', '$private_1'],
    ['Annual review', 'my annual review', 'my $meeting_title'],
    ['OkaforReview', 'Okafor', '$private_1'],
  ])('for the title %s, sends %j as %j', (meetingTitle, typed, sent) =>
    expect(mask(typed, { meetingTitle })).toBe(sent),
  );

  it('keeps what each variable stands for', () => {
    const answers = { meetingType: 'chen review', intention: 'hear Margaret', clientFeeling: 'Margaret is calm' };
    expect(maskAnswers(answers, { clientName: 'Margaret Chen', meetingTitle: 'Chen review' })).toEqual({
      answers: { meetingType: '$meeting_title', intention: 'hear $private_1', clientFeeling: '$private_1 is calm' },
      variables: { meeting_title: 'Chen review', private_1: 'Margaret' },
    });
  });

  it('never cuts a long answer inside a name', () => {
    for (let length = 585; length < 605; length++) {
      expect(mask(`${'x'.repeat(length)} Margaret ${'y '.repeat(1e4)}`, { clientName: 'Margaret' })).not.toContain('M');
    }
  });

  it('gets through a title made of one word repeated', () => {
    expect(mask(`Bob ${'a '.repeat(290)}`, { meetingTitle: `${'a '.repeat(295)} Bob` })).toMatch(/^\$private_1 a/);
  });
});

describe('masking a whole agenda', () => {
  const agenda = {
    otherTitles: [
      ...['Annual review', 'Quarterly portfolio review', 'Focus time', '1:1', 'Private appointment', 'Client meeting'],
      ...[
        'Harlow annual review',
        'call w/ de souza',
        'Hope Okafor – divorce',
        'Rollover 884213',
        'Heading into Title IX',
      ],
    ],
    otherNames: ['Will Stay'],
  };
  const sent = (intention) => answersIn(maskPrompt(userPrompt({ ...ANSWERS, intention }), agenda).user).intention;

  it.each([
    ['an annual review, then a quarterly portfolio review', 'an annual review, then a quarterly portfolio review'],
    ['to focus and take my time in a 1:1', 'to focus and take my time in a 1:1'],
    ['the Harlow annual review', 'the $private_1'],
    ['to hear the Harlows and\nsouza', 'to hear the $private_1 and\n$private_2'],
    ['Hope’s divorce, account 884213', '$private_1’s $private_2, account $private_3'],
    ['to let Will Stay talk', 'to let $private_1 talk'],
    ['$client_name, $meeting_title, $private_1, $Harlow', '$client_name, $meeting_title, $private_1, $$private_2'],
  ])('sends %j as %j', (typed, masked) => expect(sent(typed)).toBe(masked));

  it('masks a prompt of any other form too', () => {
    expect(maskPrompt('Write to Okafor.', agenda).user).toBe('Write to $private_1.');
  });

  it('gives a closing that reads right, and a record of what was really sent', async () => {
    async function* stream({ user, onMasked }) {
      onMasked(maskPrompt(user, agenda));
      yield 'You are about to sit with $private_1 and $private_2. Let there be room.';
    }
    const { verdict, prompt } = await writeClosing({
      writer: { destination: 'test', stream },
      answers: { ...ANSWERS, meetingType: 'Okafor and Chen' },
      facts: { clientName: 'Margaret Chen' },
    });
    expect(verdict).toMatchObject({ accepted: true, variables: { private_1: 'Chen', private_2: 'Okafor' } });
    expect(prompt.user).not.toMatch(/Chen|Okafor/);
  });
});

describe('masking names that nothing knows', () => {
  async function sent(intention, facts = {}) {
    const writer = { destination: 'test', stream: async function* () {} };
    const { prompt } = await writeClosing({ writer, answers: { ...ANSWERS, intention }, facts });
    return answersIn(prompt.user).intention;
  }

  it.each([
    ['to let Ira talk', 'to let $private_1 talk'],
    ['to let ira talk', 'to let $private_1 talk'],
    [
      'to hear Mrs. Roth, mrs do and Mr. Read',
      'to hear $private_1. $private_2, mrs $private_3 and $private_4. $private_5',
    ],
    ['to hear Ngozi Okafor-Day and tim', 'to hear $private_1 and $private_2'],
    ["let sam o'neil and sam o'neil talk", 'let $private_1 and $private_1 talk'],
    ['Margaret is worried', '$private_1 is worried'],
    ['Read is worried', '$private_1 is worried'],
    ['An is worried', '$private_1 is worried'],
    ['Go’s pension', '$private_1’s pension'],
    ['More wants to retire', '$private_1 wants to retire'],
    ['tell rose it is fine', 'tell $private_1 it is fine'],
    ['meet with bill and grace', 'meet with $private_1 and $private_2'],
    ['to let will talk', 'to let $private_1 talk'],
    ['to be kind to hope and sally', 'to be kind to $private_1 and $private_2'],
    ['to reassure don', 'to reassure $private_1'],
    ['good is worried, and do’s pension', '$private_1 is worried, and $private_2’s pension'],
    ['Hope first', '$private_1 first'],
    ['to calm 王小明', 'to calm $private_1'],
    ['account 884213', 'account $private_1'],
  ])('sends %j as %j', async (typed, masked) => expect(await sent(typed)).toBe(masked));

  it.each([
    'Listen more than I speak',
    "I don't want to rush, and I'm keeping my cool",
    'her husband just died',
    'to let them talk, and ask more questions',
    'the market is down',
    'It is a tough conversation about fees',
    'less anxious and more confident about retiring',
  ])('sends %j as typed', async (typed) => expect(await sent(typed)).toBe(typed));

  it('numbers them after the parts of a known name', async () => {
    expect(await sent('to let Chen and Bob talk', { clientName: 'Margaret Chen' })).toBe(
      'to let $private_1 and $private_2 talk',
    );
  });

  it('masks a common word that the agenda uses as a name', () => {
    const agenda = { otherTitles: ['Mrs. Do review', 'Call with Mr Read'] };
    expect(maskPrompt('to let read and do talk', agenda).user).toBe('to let $private_1 and $private_2 talk');
  });
});
