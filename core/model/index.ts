// `warmup-agent/model`
export { writeClosing } from './closing.js';
export type { Closing, ClosingRequest, RefusalReason, Verdict } from './closing.js';
export type { Facts } from './facts.js';
export { ActionExecutor, type ExecutorOptions } from './protocol/executor.js';
export { ReplyParser } from './protocol/parser.js';
export type { Action, Handler, ProtocolError, ReplyPart, TraceEvent, Variables } from './protocol/types.js';
export { chatWriter, type ChatWriterOptions } from './writers/chat.js';
export type { HealthStore } from './writers/guarded.js';
export { downloadOnDeviceModel, onDeviceAvailability, onDeviceWriter } from './writers/on-device.js';
export { WriterError, type Writer, type WriterErrorKind, type WriterRequest } from './writers/writer.js';
