// Keeps what the advisor has taught on disk, and the weights fitted to it in memory.
import type { Answer, Teaching } from '../../../core/agenda/kinds/answer.js';
import { learn, type Learned } from '../../../core/agenda/kinds/learn.js';
import { type Hash, keyedHash } from '../../../core/agenda/kinds/teach.js';
import type { LearningStatus } from '../../../core/extension/overview.js';
import type { Settings } from '../../../core/settings/settings.js';
import { teachingFile } from '../../storage/sealed-files.js';
import { type Fit, session } from '../../storage/session.js';

export const currentTeaching = async (): Promise<Teaching> =>
  (await teachingFile.read()) ?? { key: crypto.randomUUID(), answers: [], weekCheckedAt: 0 };

async function fitTo({ key, answers, weekCheckedAt }: Teaching): Promise<Fit> {
  const events = new Set(answers.map(({ event }) => event)).size;
  const fit = { learned: events > 0 ? learn(answers, key) : undefined, events, weekCheckedAt };
  await session.update('learning', (learning) => ({ ...learning, fit }));
  return fit;
}

/** The weights are fitted when the answers change, and once after the browser starts. */
const currentFit = async (): Promise<Fit> => (await session.get('learning')).fit ?? fitTo(await currentTeaching());

export const currentLearned = async ({ learnFromAnswers }: Settings): Promise<Learned | undefined> =>
  learnFromAnswers ? (await currentFit()).learned : undefined;

export async function learningStatus(): Promise<LearningStatus> {
  const [{ events, weekCheckedAt }, { beforeCheckedWeek }] = await Promise.all([currentFit(), session.get('learning')]);
  return { events, weekCheckedAt, canUndoWeek: beforeCheckedWeek !== undefined };
}

export async function setTeaching(teaching: Teaching): Promise<void> {
  await teachingFile.write(teaching);
  await fitTo(teaching);
}

export async function changeAnswers(alter: (answers: Answer[], hash: Hash) => Answer[]): Promise<void> {
  const teaching = await currentTeaching();
  await setTeaching({ ...teaching, answers: alter(teaching.answers, keyedHash(teaching.key)) });
}

export async function forgetTeaching(): Promise<void> {
  await teachingFile.write(undefined);
  await session.set({ learning: { nudged: [] } });
}
