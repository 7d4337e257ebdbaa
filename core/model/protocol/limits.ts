export const MAX_REPLY_BYTES = 64 * 1024;
export const MAX_ACTIONS = 16;
export const DEFAULT_ACTION_SECONDS = 5;
export const MAX_ACTION_SECONDS = 30;
