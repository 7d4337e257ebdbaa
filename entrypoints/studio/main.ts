import { StudioPage } from '../../components/studio/studio-page.js';
import { companionHistory } from '../../platform/companion.js';
import { mount } from '../../platform/page/mount.js';

void mount(new StudioPage(companionHistory));
