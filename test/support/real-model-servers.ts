// Ollama and llama.cpp from PATH, on loopback, with their downloads and cloud features off.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { freePort } from './free-port.js';

export const MODEL = 'parrot';

async function serve(readyPath, commandFor) {
  const folder = mkdtempSync(join(tmpdir(), 'model-server-'));
  const port = await freePort();
  const { command, env } = commandFor(folder, port);
  const server = spawn(command[0], command.slice(1), {
    env: { PATH: process.env.PATH, HOME: folder, ...env },
    stdio: 'ignore',
  });
  await once(server, 'spawn');
  const exited = once(server, 'exit');
  const origin = `http://127.0.0.1:${port}`;
  await expect(async () => expect((await fetch(origin + readyPath)).ok).toBe(true)).toPass({ timeout: 40_000 });
  return {
    origin,
    baseUrl: `${origin}/v1`,
    async close() {
      server.kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export function startLlamaCpp(model, { apiKey } = {}) {
  return serve('/health', (folder, port) => {
    const file = join(folder, 'model.gguf');
    writeFileSync(file, model);
    const command = ['llama-server', '--offline', '--model', file, '--host', '127.0.0.1', '--port', `${port}`];
    return { command: [...command, '--threads', '1'], env: apiKey && { LLAMA_API_KEY: apiKey } };
  });
}

export async function startOllama(model, { origins } = {}) {
  const server = await serve('/api/version', (_, port) => ({
    command: ['ollama', 'serve'],
    env: { OLLAMA_HOST: `127.0.0.1:${port}`, OLLAMA_NO_CLOUD: '1', OLLAMA_ORIGINS: origins },
  }));
  async function post(path, body) {
    const response = await fetch(server.origin + path, { method: 'POST', body });
    expect(response.ok, await response.text()).toBe(true);
  }
  const digest = `sha256:${createHash('sha256').update(model).digest('hex')}`;
  await post(`/api/blobs/${digest}`, model);
  const definition = { model: MODEL, files: { 'model.gguf': digest }, parameters: { num_thread: 1 }, stream: false };
  await post('/api/create', JSON.stringify(definition));
  return server;
}
