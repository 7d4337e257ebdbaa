import { buildSite } from './site.js';

console.log(`Built the site in ${await buildSite()}`);
