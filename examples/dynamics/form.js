// A script web resource. Register Warmup.onLoad for the contact form's OnLoad, passing the execution context.
window.Warmup = {
  async onLoad(executionContext) {
    const form = executionContext.getFormContext();
    const page = await form.getControl('WebResource_warmup').getContentWindow();
    await page.showClient(form.data.entity.getPrimaryAttributeValue() ?? undefined);
  },
};
