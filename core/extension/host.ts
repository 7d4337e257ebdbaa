import type { MaskChoice } from '../agenda/masking.js';
import type { ModelTrial } from '../model/trial.js';
import type { WriterRequest } from '../model/writers/writer.js';
import type { DataKind } from '../network/data-kinds.js';
import type { RunContents, Viewer } from '../runs/run-record.js';
import type { Settings } from '../settings/settings.js';
import type { Commands, Send } from './commands.js';
import type { Overview } from './overview.js';

/** What the screens are given in place of the browser's extension APIs. */
export interface Host {
  send: Send<Commands>;
  viewer: Viewer;
  setMaskChoice(choice: MaskChoice): void;
  /** Must be called straight from a click, before any `await`. So must `openPanel`. */
  requestHosts(patterns: string[], data?: DataKind[]): Promise<boolean>;
  openPanel(run?: RunContents): Promise<void>;
  openOptions: () => Promise<void>;
  /** Opens the settings, unfolded at this control. */
  openSetting(control: keyof Settings | 'add-calendar'): Promise<void>;
  streamFromModel(request: WriterRequest, trial: ModelTrial | false): AsyncIterable<string>;
  /** The firm's policy as the browser gives it, and how a Chromium installed this copy. */
  installation(): Promise<{
    policy: Record<string, unknown>;
    chromium?: { id: string; version: string; updateUrl?: string };
  }>;
  copyDiagnostic(tabId: number): Promise<void>;
}

/** What each of the extension's pages is drawn from. */
export interface PageData {
  overview: Overview;
  host: Host;
  now: number;
  maskChoice: MaskChoice;
}
