import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { resolve } from 'node:path';
import { rollup, type OutputChunk, type OutputOptions, type Plugin } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';
import { declarations } from '../../components/theme/declarations.js';
import { minifyTemplates } from './minify-templates.js';

const ROOT = resolve(import.meta.dirname, '../..');
const ELEMENT = 'components/warmup-agent/index.ts';

/** Hosts download the tokens' CSS, not the token file and its reader. */
const inlineTokens = (): Plugin => ({
  name: 'inline-tokens',
  load: (id) =>
    id === resolve(ROOT, 'components/theme/declarations.ts')
      ? `export const declarations = ${JSON.stringify(declarations)};`
      : null,
});

async function bundle(entry: string, output: OutputOptions, platform = 'browser'): Promise<OutputChunk[]> {
  const build = await rollup({
    input: resolve(ROOT, entry),
    // Lazy chunks import what they share from the entry, so that a default ritual is one request.
    preserveEntrySignatures: 'allow-extension',
    plugins: [
      inlineTokens(),
      esbuild({
        target: 'es2022',
        sourceMap: false,
        loaders: { '.json': 'json' },
        tsconfig: resolve(ROOT, 'tsconfig.json'),
      }),
      nodeResolve({ browser: platform === 'browser', exportConditions: [platform, 'production'] }),
      minifyTemplates(),
    ],
    onwarn(warning) {
      if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
      if (!warning.message.includes('node_modules')) console.warn(warning.message);
    },
  });
  const minify = terser({ ecma: 2020, compress: { passes: 2 }, format: { comments: false }, maxWorkers: 1 });
  const files = await build.generate({ chunkFileNames: 'chunks/[name]-[hash:6].js', plugins: [minify], ...output });
  await build.close();
  return files.output.filter((file) => file.type === 'chunk');
}

/** The element as a module, first, and then its lazy chunks. */
export const bundleElement = (): Promise<OutputChunk[]> => bundle(ELEMENT, { entryFileNames: 'warmup-agent.js' });

export const bundleClassicScript = (): Promise<OutputChunk[]> =>
  bundle(ELEMENT, {
    entryFileNames: 'warmup-agent.iife.js',
    format: 'iife',
    name: 'WarmupAgent',
    inlineDynamicImports: true,
  });

/** With Lit's own stand-ins for the DOM, so that a server can import the package. */
export const bundleForNode = (): Promise<OutputChunk[]> =>
  bundle(ELEMENT, { entryFileNames: 'warmup-agent.node.js', inlineDynamicImports: true }, 'node');

export const bundleSubpath = (name: string): Promise<OutputChunk[]> =>
  bundle(`core/${name}/index.ts`, { entryFileNames: `${name}.js` });
