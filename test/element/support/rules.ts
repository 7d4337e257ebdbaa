import { mount, until } from './advisor.js';

export async function mountWith(properties, attributes = '') {
  const advisor = await mount(attributes);
  Object.assign(advisor.element, properties);
  await advisor.element.updateComplete;
  await until(() => advisor.part('header'));
  return advisor;
}

export const writerOf = (reply) => {
  const calls = [];
  async function* stream(request) {
    calls.push(request);
    yield await reply;
  }
  return { destination: 'model.example', stream, calls };
};
