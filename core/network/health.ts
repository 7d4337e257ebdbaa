// When a model or a collector is marked down. Health is plain data, so a worker can store it.
import { MINUTE } from '../time.js';

/** What a screen needs, beside the kind, to tell of a failure in another language. */
export interface FailureValues {
  status?: number;
  /** The server's own words. */
  said?: string;
  /** The host or the model that it is about. */
  name?: string;
}

/** `kind` is the class of error that the rule compares; `message` is the cause, in English. */
export interface Failure {
  kind: string;
  message: string;
  values?: FailureValues;
  /** How long the server asked to be left alone. */
  retryAfterMs?: number | undefined;
  /** What failed is not tried again unasked, or would fail the same way. */
  isFinal?: boolean;
}

export interface Health {
  /** The latest failure, until a call succeeds. */
  failure?: Failure;
  /** When the failures of this kind, in a row and within the window, happened. */
  failedAt: number[];
  /** Set from being marked down until a call succeeds: when to try again. */
  downUntil?: number;
}

export const HEALTHY: Health = { failedAt: [] };

const WINDOW = 5 * MINUTE;
const FIRST_TRY_AND_TWO_RETRIES = 3;
export const DOWN_FOR = 5 * MINUTE;

/** After two retries in a row fail as the first try did, within five minutes, the service is down for a while. */
export function afterFailure(health: Health, failure: Failure, now: number): Health {
  const sameKind = health.failure?.kind === failure.kind;
  const recent = sameKind ? health.failedAt.filter((at) => at <= now && now - at <= WINDOW) : [];
  const failedAt = [...recent, now].slice(-FIRST_TRY_AND_TWO_RETRIES);
  const down = failedAt.length === FIRST_TRY_AND_TWO_RETRIES || (sameKind && isDown(health));
  return { failure, failedAt, ...(down && { downUntil: now + DOWN_FOR }) };
}

export const isDown = (health: Health): boolean => health.downUntil !== undefined;

/** A clock set back does not lengthen the wait. */
export const mayCall = ({ downUntil }: Health, now: number): boolean =>
  downUntil === undefined || now >= downUntil || downUntil - now > DOWN_FOR;
