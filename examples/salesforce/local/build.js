import { cpSync } from 'node:fs';
import { join } from 'node:path';
import lwc from '@lwc/rollup-plugin';
import replace from '@rollup/plugin-replace';
import { rollup } from 'rollup';

const here = (path) => join(import.meta.dirname, path);

const MODULES = {
  'lightning/platformResourceLoader': here('resource-loader.js'),
  'lightning/uiRecordApi': here('record-api.js'),
};
const VALUES = {
  '@salesforce/resourceUrl/warmupAgent': '../warmup-agent/warmup-agent.iife.js',
  '@salesforce/schema/Contact.Name': { objectApiName: 'Contact', fieldApiName: 'Name' },
};

const platform = {
  name: 'salesforce-platform',
  resolveId: (id) => (id in VALUES ? id : MODULES[id]),
  load: (id) => (id in VALUES ? `export default ${JSON.stringify(VALUES[id])};` : null),
};

/** Compiles the component with Salesforce's own compiler, into a page that needs no org. */
export async function buildRecordPage(dir) {
  const bundle = await rollup({
    input: here('main.js'),
    plugins: [
      platform,
      lwc({ include: ['**/force-app/**', /^@lwc\/resources/], apiVersion: 62 }),
      replace({ 'process.env.NODE_ENV': '"development"', preventAssignment: true }),
    ],
  });
  await bundle.write({ dir });
  cpSync(here('index.html'), join(dir, 'index.html'));
}
