const REPEAT_AFTER = 250;

/**
 * Delivers each message at once, since the page may be about to close. One that gets no reply, because the worker was
 * stopped, is delivered again, which starts it. Until then later messages wait, to keep their order.
 */
export function orderedDelivery<Message, Reply>(
  deliver: (message: Message) => Promise<Reply | undefined>,
): (message: Message) => Promise<Reply | undefined> {
  let allSoFar: Promise<void> = Promise.resolve();
  let waiting = 0;

  async function deliverAfter(earlier: Promise<void>, message: Message): Promise<Reply | undefined> {
    const reply = waiting === 0 ? await deliver(message).catch(() => undefined) : undefined;
    if (reply) return reply;
    waiting++;
    await Promise.all([earlier, new Promise((resolve) => setTimeout(resolve, REPEAT_AFTER))]);
    return deliver(message).finally(() => waiting--);
  }

  return (message) => {
    const reply = deliverAfter(allSoFar, message);
    allSoFar = Promise.allSettled([allSoFar, reply]).then(() => undefined);
    return reply;
  };
}
