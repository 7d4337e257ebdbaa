// What must hold of a model-written closing, wherever the element is shown.
import { expect } from 'playwright/test';
import { answer, ANSWERS, button } from './advisor.js';

export const TITLE = 'Okafor estate review';
export const CLIENT = 'Ana Reyes';

export async function expectNameOnlyInClosing(page, server) {
  await expect(page.getByText(`your answers will go to ${new URL(server.baseUrl).host}`)).toBeVisible();
  await button(page, "Yes, I'm ready").click();
  await answer(page, TITLE, 'to let Ana talk', 'like a Reyes');
  await expect.poll(() => server.requests.filter(({ body }) => body)).toHaveLength(1);
  await button(page, "No thanks, I'm ready").click();
  await expect(page.getByText(`You are about to sit with ${CLIENT}, and you have chosen to slow down.`)).toBeVisible();
  await expect(page.getByText('Written by a model')).toBeVisible();
  expect(JSON.stringify(server.requests)).not.toMatch(/\bana\b|reyes|okafor/i);
}

/** The slow and the silent never finish within the test, so the template can only have come from the deadline. */
export async function expectTemplateFromBadModels(page, server) {
  for (const behaviour of ['slow', 'refusing', 'silent', 'rambling', 'advising', 'malformed']) {
    server.behaviour = behaviour;
    const before = server.requests.length;
    await page.locator('warmup-agent').evaluate((element) => element.restart());
    await button(page, "Yes, I'm ready").click();
    await answer(page, ...ANSWERS);
    await expect.poll(() => server.requests.length, { message: behaviour }).toBeGreaterThan(before);
    await button(page, "No thanks, I'm ready").click();
    await expect(page.getByText("You're heading into an annual review"), behaviour).toBeVisible();
    await expect(page.getByText('Written by a model')).toHaveCount(0);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
}
