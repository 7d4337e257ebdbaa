// Why a command was refused, or what is failing: a code and its values. The screens turn each into a sentence.

/** Losses of stored data, which are shown until the advisor dismisses them. */
export const NOTICES = [
  'storage-repaired',
  'settings-lost',
  'database-lost',
  'journal-damaged',
  'secret-lost',
  'migration-unfinished',
] as const;

export type Notice = (typeof NOTICES)[number];

type AddressProblem =
  | 'address-empty'
  | 'address-invalid'
  | 'address-not-secure'
  | 'address-not-localhost'
  | 'address-has-password'
  | 'address-of-google-page'
  | 'address-of-outlook-page';

/** `detail` is the browser's or a library's own message. */
export type Fault =
  // Any command
  | { code: 'unexpected'; detail: string }
  | { code: 'worker-stopped' }
  // Settings
  | { code: 'setting-locked'; names: string[] }
  | { code: 'policy-pending' }
  | { code: 'permissions-unreadable'; detail: string }
  | { code: 'companion-locked' }
  | { code: 'companion-saved-elsewhere' }
  | { code: 'companion-unreadable'; detail: string }
  // Addresses
  | { [Code in AddressProblem]: { code: Code } }[AddressProblem]
  // Nudges
  | { code: 'nudges-off' }
  | { code: 'notification-failed'; detail: string }
  | { code: 'badge-failed'; detail: string }
  | { code: 'pinned-intentions-full'; limit: number }
  // The agenda
  | { code: 'agenda-unreadable'; detail: string }
  | { code: 'meeting-gone' }
  | { code: 'meeting-only-remembered' }
  | { code: 'learning-off' }
  // Calendars
  | { code: 'pages-off' }
  | { code: 'feeds-off' }
  | { code: 'sign-in-off' }
  | { code: 'sign-in-app-missing' }
  | { code: 'calendar-removed' }
  | { code: 'tab-unreachable' }
  | { code: 'file-older'; name: string }
  | { code: 'tabs-unreadable'; detail: string }
  | { code: 'subscriptions-unreadable'; detail: string }
  | { code: 'times-not-saved'; detail: string }
  // Storage, the journal and usage
  | { [Code in Notice]: { code: Code } }[Notice]
  | { code: 'storage-unreadable'; detail: string }
  | { code: 'disk-full' }
  | { code: 'journal-off' }
  | { code: 'journal-full' }
  | { code: 'journal-unwritable'; detail: string }
  | { code: 'import-too-large' }
  | { code: 'import-empty' }
  | { code: 'import-not-utf8' }
  | { code: 'import-broken-json' }
  | { code: 'import-not-json' }
  | { code: 'import-not-journal' }
  | { code: 'import-newer-format'; format: number }
  | { code: 'import-bad-record'; list: string; number: number; field: string }
  | { code: 'usage-unreadable'; detail: string }
  // The model
  | { code: 'model-off' }
  | { code: 'model-locked' }
  | { code: 'model-incomplete' }
  | { code: 'model-not-allowed' }
  | { code: 'model-key-lost' }
  | { code: 'model-too-slow'; seconds: number; limit: number }
  | { code: 'model-failed'; kind: string; message: string; values: object }
  | { code: 'model-refused'; reason: string }
  | { code: 'model-unreadable'; detail: string };

/** The codes that need nothing but the message of what was thrown. */
export type CodeWithDetail = Extract<Fault, { detail: string }>['code'];

/** Throw it to refuse a command. The page's `send` rejects with the same fault. */
export class FaultError extends Error {
  constructor(readonly fault: Fault) {
    super('message' in fault ? fault.message : 'detail' in fault ? `${fault.code}: ${fault.detail}` : fault.code);
  }
}

/** The package throws these too, so each has a message in English beside its code. */
export class AddressError extends TypeError {
  constructor(
    readonly code: AddressProblem,
    message: string,
  ) {
    super(message);
  }
}

export function faultOf(error: unknown): Fault {
  if (error instanceof FaultError) return error.fault;
  return error instanceof AddressError ? { code: error.code } : { code: 'unexpected', detail: messageOf(error) };
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
