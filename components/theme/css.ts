/** Marks text as CSS for the formatter and the minifier. Lit's own tag adds checks that every host would download. */
export const css = (strings: TemplateStringsArray, ...values: string[]): string =>
  String.raw({ raw: strings }, ...values);
