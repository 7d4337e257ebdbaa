// A firm's kit, from its command to real browsers. .ci/checks/kit.sh provides the two policy files and the programs.
import { execFile } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'playwright/test';
import sirv from 'sirv';
import { MINUTE } from '../../../core/time.js';
import { ROOT } from '../../../scripts/project.js';
import { archive, readFiles } from '../../../scripts/store/archive.js';
import { button, finishWithoutBreathing, meetingIn } from '../../support/advisor.js';
import { Extension } from '../../support/extension.js';
import { ics } from '../../support/feed-server.js';
import { launchFirefox, openInAddOn } from '../../support/firefox.js';

const { CHROMIUM_POLICY, FIREFOX_POLICY, PWSH_PATH } = process.env;
const VALUES = { leadMinutes: 7, journal: true, excludeWords: ['Zoë’s "day"'], includeWords: [], locked: ['journal'] };
const run = promisify(execFile);

let folder, server, address;
const at = (path) => join(folder, path);
const kit = (...words) => run('npm', ['run', '--silent', '--prefix', ROOT, 'kit', '--', ...words], { cwd: folder });
const deployed = () => ({ ...VALUES, phoneAddress: new URL('app/index.html', address).href });
const makeKit = (key = 'key.pem', policy = 'policy.json') => kit(policy, address, '--key', key, '--out', 'kit');

test.describe.configure({ timeout: 2 * MINUTE });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'warmup-kit-'));
  writeFileSync(at('policy.json'), JSON.stringify({ ...VALUES, journal: 1 }));
  server = createServer(sirv(at('kit/host'), { dev: true }));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  address = `http://127.0.0.1:${server.address().port}/`;
  await makeKit();
});

test.afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

test('the key is private, the ordinary build is untouched, and a lost key or a bad policy changes nothing', async () => {
  expect(statSync(at('key.pem')).mode & 0o777).toBe(0o600);
  const manifest = JSON.parse(readFileSync(join(ROOT, '.output/chrome-mv3/manifest.json'), 'utf8'));
  expect([manifest.key, manifest.update_url]).toEqual([undefined, undefined]);

  const before = archive(readFiles(at('kit')));
  writeFileSync(at('bad.json'), '{"leadMinutes": 90}');
  await expect(makeKit('other.pem')).rejects.toThrow('signed with a key that is not at');
  await expect(makeKit('kit/key.pem')).rejects.toThrow('outside the kit’s folder');
  await expect(makeKit('key.pem', 'bad.json')).rejects.toThrow('leadMinutes must be a whole number from 1 to 15');
  expect(existsSync(at('other.pem'))).toBe(false);
  expect(Buffer.compare(archive(readFiles(at('kit'))), before)).toBe(0);
});

test('a kit for Edge’s store leaves none of an earlier kit’s policies for Chrome', async () => {
  cpSync(at('kit/policies'), at('listed/policies'), { recursive: true });
  const listing = `https://microsoftedge.microsoft.com/addons/detail/${'a'.repeat(32)}`;
  await kit('policy.json', listing, '--out', 'listed');
  expect(existsSync(at('listed/host'))).toBe(false);
  expect(readdirSync(at('listed/policies')).sort()).toEqual(['edge', 'firefox']);
});

test('Chromium installs it by force, pinned and set, and updates it with its data kept', async () => {
  const policy = JSON.parse(readFileSync(at('kit/policies/chrome/linux.json'), 'utf8'));
  // By default, no driver may look inside an extension that a policy installed.
  writeFileSync(CHROMIUM_POLICY, JSON.stringify({ ...policy, DeveloperToolsAvailability: 1 }));
  const extension = new Extension(folder);
  await test.step('Install', () => extension.launch({ unpacked: false }), { timeout: MINUTE });
  const self = () => extension.call(() => chrome.management.getSelf());
  try {
    const { version, ...installed } = await self();
    expect(installed).toMatchObject({ id: Object.keys(policy.ExtensionSettings)[0], installType: 'admin' });
    expect(await extension.call(() => chrome.action.getUserSettings())).toEqual({ isOnToolbar: true });
    await expect.poll(() => extension.stored('managed'), { timeout: 30_000 }).toEqual(deployed());

    const policies = await extension.context.newPage();
    await policies.goto('chrome://policy');
    for (const name of ['ExtensionSettings', 'TabDiscardingExceptions']) {
      await expect(policies.locator('policy-row', { hasText: name }).locator('.row .messages')).toHaveText('OK');
    }

    const studio = await extension.open('studio.html');
    await studio.getByLabel('Advanced', { exact: true }).check();
    const [zip] = await Promise.all([
      studio.waitForEvent('download'),
      button(studio, 'Export policies for IT').click(),
    ]);
    const withCompanion = { ...deployed(), companion: expect.any(String), locked: ['journal', 'companion'] };
    expect(JSON.parse(strFromU8(unzipSync(readFileSync(await zip.path()))['chrome/linux.json']))).toEqual({
      ...policy,
      '3rdparty': { extensions: { [extension.id]: withCompanion } },
    });

    await extension.send('changeSettings', { theme: 'dark' });
    await finishWithoutBreathing(await extension.open('sidepanel.html'));
    await expect.poll(extension.journal).toHaveLength(1);
    await extension.send('addFile', { name: 'week.ics', texts: [ics([meetingIn(40)])] });
    const kept = async () => [
      await extension.journal(),
      await extension.titles(),
      (await extension.overview())?.settings,
    ];
    const before = await kept();
    expect(before.slice(1)).toMatchObject([['Harlow annual review'], { theme: 'dark', leadMinutes: 7 }]);

    await makeKit();
    const manager = await extension.context.newPage();
    await manager.goto('chrome://extensions');
    await manager.evaluate(() => chrome.developerPrivate.autoUpdate());
    await expect
      .poll(() => manager.evaluate((id) => chrome.management.get(id).then(({ version }) => version), extension.id), {
        timeout: 60_000,
      })
      .toBe(`${version}.1`);
    await extension.reconnect();
    await expect.poll(kept, { timeout: 30_000 }).toEqual(before);
    expect(extension.errors).toEqual([]);
  } finally {
    await extension.close();
  }
});

test('Firefox installs and sets it from policies.json', async () => {
  const files = readFiles(join(ROOT, '.output/firefox-mv3'));
  const { version } = JSON.parse(strFromU8(files['manifest.json']));
  writeFileSync(at(`kit/host/warmup-agent-${version}.xpi`), archive(files));
  copyFileSync(at('kit/policies/firefox/policies.json'), FIREFOX_POLICY);
  // Only Mozilla can sign it, and ESR can be told to do without.
  const firefox = await launchFirefox({ unpacked: false, prefs: { 'xpinstall.signatures.required': false } });
  try {
    await expect(async () => {
      const page = await openInAddOn(firefox, 'options.html');
      expect(await page.evaluate(async () => (await chrome.storage.session.get()).overview)).toMatchObject({
        settings: { leadMinutes: 7, journal: true },
        policy: { locked: ['journal'], problems: [] },
      });
    }).toPass({ timeout: MINUTE });
  } finally {
    await firefox.close();
  }
});

test.describe('the Intune script, in PowerShell with a stand-in for the registry', () => {
  test.skip(!PWSH_PATH, 'This needs PowerShell.');
  const ownKey = /3rdparty.extensions.[a-p]{32}.policy/;

  /** What the script does to a registry where ExtensionSettings is already this text. */
  async function changes(extensionSettings, otherKeys = 0) {
    const standIn = `
      function Test-Path { $true }
      function Get-ItemProperty { @{ ExtensionSettings = $env:OWN } }
      function Get-Item { @{ SubKeyCount = ${otherKeys}; ValueCount = 0 } }
      function Remove-Item($Path) { ConvertTo-Json -Compress @('remove', $Path) | Write-Host }
      function New-ItemProperty($Path, $Name, $Value, $PropertyType) {
        ConvertTo-Json -Compress @($Path, $Name, $Value, $PropertyType) | Write-Host
      }
      & ./kit/policies/edge/intune.ps1`;
    const env = {
      ...process.env,
      OWN: extensionSettings,
      POWERSHELL_TELEMETRY_OPTOUT: '1',
      POWERSHELL_UPDATECHECK: 'Off',
    };
    const { stdout } = await run(PWSH_PATH, ['-NoProfile', '-Command', standIn], { cwd: folder, env });
    return stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  }

  test('writes each value with its type, after removing the old ones', async () => {
    const [removal, ...written] = await changes('');
    expect(removal).toEqual(['remove', expect.stringMatching(ownKey)]);
    expect(written.map(([, ...value]) => value)).toContainEqual(['toolbar_state', 'force_shown', 'String']);
    expect(written.filter(([path]) => ownKey.test(path))).toEqual([
      [removal[1], 'leadMinutes', 7, 'DWord'],
      [removal[1], 'journal', 1, 'DWord'],
      [removal[1], 'phoneAddress', expect.stringMatching(/\/app\/index\.html$/), 'String'],
      [`${removal[1]}\\excludeWords`, '1', VALUES.excludeWords[0], 'String'],
      [`${removal[1]}\\locked`, '1', 'journal', 'String'],
    ]);
  });

  test('never hides a firm’s own ExtensionSettings', async () => {
    await expect(changes('{"*":{"installation_mode":"blocked"}}')).rejects.toThrow('Nothing was changed');
    const { ExtensionSettings } = JSON.parse(readFileSync(at('kit/policies/edge/linux.json'), 'utf8'));
    const withOurs = JSON.stringify(ExtensionSettings);
    const hiding = (made) => made.filter((change) => change.join().includes('ExtensionSettings'));
    const earlierKey = ['remove', expect.stringMatching(/ExtensionSettings.[a-p]{32}$/)];
    const made = await changes(withOurs);
    expect(made.map(([path]) => path).join()).toMatch(ownKey);
    expect(hiding(made)).toEqual([earlierKey, ['remove', expect.stringMatching(/ExtensionSettings$/)]]);
    expect(hiding(await changes(withOurs, 1))).toEqual([earlierKey]);
  });
});
