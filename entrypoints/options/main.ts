import { OptionsPage } from '../../components/options-page/options-page.js';
import { mount } from '../../platform/page/mount.js';

void mount(new OptionsPage());
