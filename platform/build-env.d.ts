// What WXT gives at build time, declared here so that `tsc` needs no generated files.
interface ImportMeta {
  readonly env: { readonly FIREFOX: boolean };
}

declare module '*.css';
