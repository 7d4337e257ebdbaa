import { NudgeWindow } from '../../components/extension/nudge-window/nudge-window.js';
import { mount } from '../../platform/pages/mount.js';
import { session } from '../../platform/storage/session.js';

const page = new NudgeWindow();
page.addEventListener('done', () => close());
session.watch('windowNudge', () => close());

void session.get('windowNudge').then((windowNudge) => {
  // A browser that restores its windows brings back one with nothing to show.
  if (!windowNudge) return close();
  page.nudge = windowNudge;
  return mount(page);
});
