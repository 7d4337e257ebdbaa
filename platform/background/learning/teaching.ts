// Keeps what the advisor has taught on disk, and the weights fitted to it in memory.
import type { Answer, Teaching } from '../../../core/agenda/kinds/answer.js';
import { learn, type Learned } from '../../../core/agenda/kinds/learn.js';
import { type Hash, keyedHash } from '../../../core/agenda/kinds/teach.js';
import type { LearningStatus } from '../../../core/extension/overview.js';
import type { Settings } from '../../../core/settings/settings.js';
import { type Learning, session } from '../../storage/areas.js';
import { removeTeaching, savedTeaching, saveTeaching } from '../../storage/teaching.js';

export const currentTeaching = async (): Promise<Teaching> =>
  (await savedTeaching()) ?? { key: crypto.randomUUID(), answers: [], weekCheckedAt: 0 };

async function fitTo({ key, answers, weekCheckedAt }: Teaching): Promise<Learning> {
  const events = new Set(answers.map(({ event }) => event)).size;
  const learning = { learned: events > 0 ? learn(answers, key) : undefined, events, weekCheckedAt };
  await session.set({ learning });
  return learning;
}

/** The weights are fitted when the answers change, and once after the browser starts. */
const currentLearning = async (): Promise<Learning> =>
  (await session.get('learning')).learning ?? fitTo(await currentTeaching());

export const currentLearned = async ({ learnFromAnswers }: Settings): Promise<Learned | undefined> =>
  learnFromAnswers ? (await currentLearning()).learned : undefined;

export async function learningStatus(): Promise<LearningStatus> {
  const [{ events, weekCheckedAt }, { beforeCheckedWeek }] = await Promise.all([
    currentLearning(),
    session.get('beforeCheckedWeek'),
  ]);
  return { events, weekCheckedAt, canUndoWeek: beforeCheckedWeek !== null };
}

export async function setTeaching(teaching: Teaching): Promise<void> {
  await saveTeaching(teaching);
  await fitTo(teaching);
}

export async function changeAnswers(alter: (answers: Answer[], hash: Hash) => Answer[]): Promise<void> {
  const teaching = await currentTeaching();
  await setTeaching({ ...teaching, answers: alter(teaching.answers, keyedHash(teaching.key)) });
}

export async function forgetTeaching(): Promise<void> {
  await removeTeaching();
  await session.set({ learning: null, nudgedMeetings: [], beforeCheckedWeek: null });
}
