import { resolve } from 'node:path';
import ts from 'typescript';

/** Writes .d.ts files for the entries and all that they import. Checking types is left to `npm run types`. */
export function writeDeclarations(root: string, entries: string[], outDir: string): void {
  const config: unknown = ts.readConfigFile(resolve(root, 'tsconfig.json'), ts.sys.readFile).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(
    entries.map((entry) => resolve(root, entry)),
    {
      ...options,
      noEmit: false,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      types: [],
      rootDir: root,
      outDir,
    },
  );
  const problems = program
    .emit()
    .diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
  if (problems.length > 0) throw new Error(`Could not write the type declarations:\n${problems.join('\n')}`);
}
