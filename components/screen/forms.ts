export function submitted(event: SubmitEvent): { form: HTMLFormElement; field: (name: string) => string } {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  return { form, field: (name) => (form.elements.namedItem(name) as HTMLInputElement).value };
}
