import { type CodeWithDetail, type Fault, FaultError, messageOf } from '../../core/faults.js';

/** Collects what failed in one update, for the overview, so that a part that fails stops no other. */
export class Faults {
  readonly found: Fault[] = [];

  async tryOr<Result, Fallback = undefined>(
    code: CodeWithDetail,
    part: () => Result | Promise<Result>,
    fallback?: Fallback,
  ): Promise<Result | Fallback> {
    try {
      return await part();
    } catch (error) {
      this.found.push(error instanceof FaultError ? error.fault : { code, detail: messageOf(error) });
      return fallback as Fallback;
    }
  }
}
