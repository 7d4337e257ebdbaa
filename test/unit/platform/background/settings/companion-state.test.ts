import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { DEFAULT_SETTINGS } from '../../../../../core/settings/settings.js';
import { currentCompanion, currentVoice } from '../../../../../platform/background/settings/companion-state.js';
import { definitionInForce } from '../../../../../platform/storage/companion.js';
import { noteCompanionChanged } from '../../../../../platform/storage/session.js';

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));
vi.mock('../../../../../platform/background/settings/policy.js');
vi.mock('../../../../../platform/storage/companion.js');
vi.stubGlobal('navigator', { locks: { request: (_, use) => use() } });

const voice = () => currentVoice(DEFAULT_SETTINGS, [], Date.now());

beforeEach(() => {
  fakeBrowser.reset();
  vi.resetAllMocks();
});

test('the definition is read once for each save', async () => {
  definitionInForce.mockResolvedValue({ identity: { name: 'Maya' } });
  expect([await voice(), await voice()]).toEqual([{ name: 'Maya' }, { name: 'Maya' }]);
  expect(definitionInForce).toHaveBeenCalledOnce();

  definitionInForce.mockResolvedValue({ identity: { name: 'Noor' } });
  await noteCompanionChanged();
  expect(await voice()).toEqual({ name: 'Noor' });
});

test.each([
  [{ version: 1, colour: 'red' }, false],
  [{ version: 1, colour: 'red', guardrails: { exportRegions: ['US'] } }, true],
])('a damaged definition still gives a voice (%#)', async (definition, isLocked) => {
  definitionInForce.mockResolvedValue(definition);
  expect(await voice()).toEqual({ name: 'Lydia' });
  expect(await currentCompanion()).toMatchObject({ isLocked });
});
