import { messageOf } from '../faults.js';
import type { Report } from '../ritual/report.js';
import { MemorySender } from './memory-sender.js';
import { logsUrl } from './send.js';

export interface UsageOptions {
  /** The collector's OTLP/HTTP logs address, or a path on the page's own server. A bare origin gets `/v1/logs`. */
  endpoint: string | URL;
}

function readEndpoint(endpoint: unknown, pageUrl?: string): URL {
  if (typeof endpoint !== 'string' && !(endpoint instanceof URL)) {
    throw new TypeError('exportUsage needs an endpoint, such as { endpoint: "https://otel.example.com/v1/logs" }.');
  }
  try {
    return logsUrl(String(endpoint), pageUrl);
  } catch (error) {
    throw new TypeError(`exportUsage cannot use this endpoint. ${messageOf(error)}`, { cause: error });
  }
}

/**
 * Sends each of the element's Reports to an OpenTelemetry collector as its run ends, never with answers.
 * Returns a function that stops it. Throws a TypeError if the element or the endpoint cannot be used.
 */
export function exportUsage(element: Element, options: UsageOptions): () => void {
  if (typeof element?.addEventListener !== 'function') {
    throw new TypeError('exportUsage needs the <warmup-agent> element as its first argument.');
  }
  const sender = new MemorySender(readEndpoint(options?.endpoint, element.baseURI));

  const onEnd = (event: Event): void => {
    // A firm's definition can limit the export to some regions.
    if ('exportAllowed' in element && element.exportAllowed === false) return;
    try {
      sender.add((event as CustomEvent<Report>).detail);
    } catch (error) {
      sender.warnOnce(messageOf(error));
    }
  };
  const onHide = (): void => sender.leave();
  const onShow = (): void => sender.comeBack();

  const page = element.ownerDocument?.defaultView;
  element.addEventListener('warmup-end', onEnd);
  page?.addEventListener('pagehide', onHide);
  page?.addEventListener('pageshow', onShow);
  return () => {
    element.removeEventListener('warmup-end', onEnd);
    page?.removeEventListener('pagehide', onHide);
    page?.removeEventListener('pageshow', onShow);
    sender.stop();
  };
}
