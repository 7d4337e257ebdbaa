import { SidePanel } from '../../components/extension/side-panel/side-panel.js';
import { claimRuns } from '../../platform/pages/claim-runs.js';
import { mount } from '../../platform/pages/mount.js';

const panel = new SidePanel();
void mount(panel, () => claimRuns(panel));
