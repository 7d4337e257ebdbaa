/** The most that a feed, a file or a zip's unpacked calendars may hold. */
export const MAX_BYTES = 50 * 1024 * 1024;

export type RefusalKind = 'too-large' | 'sign-in' | 'not-calendar';

/** Input that cannot be read at all. The message is for the advisor, and quotes nothing from the input. */
export class CalendarRefusal extends Error {
  override readonly name = 'CalendarRefusal';
  readonly kind: RefusalKind;

  constructor(kind: RefusalKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

export function assertWithinLimit(size: number): void {
  if (size > MAX_BYTES) {
    throw new CalendarRefusal('too-large', 'This calendar is too large: the limit is 50 MB. Try a shorter date range.');
  }
}
