import type { ReactiveControllerHost } from 'lit';
import type { Host } from '../../../core/extension/host.js';

/** Asks the journal, once for each client, what the advisor intended at their last meeting with them. */
export class LastIntention {
  text?: string;
  private clientName?: string;

  constructor(private readonly owner: ReactiveControllerHost & { host: Host }) {}

  follow(clientName: string | undefined): void {
    if (clientName === this.clientName) return;
    this.clientName = clientName;
    this.text = undefined;
    if (!clientName) return;
    // It is only a hint, so the ritual goes on without it.
    this.owner.host.send('lastIntention', clientName).then((text) => {
      if (clientName !== this.clientName) return;
      this.text = text;
      this.owner.requestUpdate();
    }, console.warn);
  }
}
