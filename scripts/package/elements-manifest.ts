import { readFileSync } from 'node:fs';
import * as analyzer from '@custom-elements-manifest/analyzer';
import type { ClassDeclaration, ClassMember, CustomElement, Package } from 'custom-elements-manifest/schema.js';
import type TypeScript from 'typescript';

const MODULE = 'dist/warmup-agent.js';

// The analyzer's declarations leave out both of its exports.
const { create, ts } = analyzer as unknown as {
  create: (options: { modules: TypeScript.SourceFile[] }) => Package;
  ts: typeof TypeScript;
};

const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

const isForHosts = (member: ClassMember): boolean =>
  !member.static && (member.privacy ?? 'public') === 'public' && !member.name.endsWith('Callback');

/** The custom elements manifest, from the class and its JSDoc. It names the built file, as hosts have no other. */
export function elementsManifest(classFile: string): Package {
  const source = ts.createSourceFile(classFile, readFileSync(classFile, 'utf8'), ts.ScriptTarget.Latest, true);
  const { schemaVersion, modules } = create({ modules: [source] });
  const element = modules[0]?.declarations?.find((each): each is ClassDeclaration & CustomElement => 'tagName' in each);
  if (!element?.tagName) throw new Error(`Found no class with a @tagname in ${classFile}.`);

  element.members = element.members?.filter(isForHosts);
  for (const attribute of element.attributes ?? []) {
    attribute.fieldName = camelCase(attribute.name);
    const field = element.members?.find(({ name }) => name === attribute.fieldName);
    if (!field) throw new Error(`The attribute ${attribute.name} is documented, but has no property.`);
    field.description ??= attribute.description;
  }

  const declaration = { name: element.name, module: MODULE };
  return {
    schemaVersion,
    modules: [
      {
        kind: 'javascript-module',
        path: MODULE,
        declarations: [element],
        exports: [
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ],
      },
    ],
  };
}
