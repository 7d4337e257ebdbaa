import { JournalPage } from '../../components/journal-page/journal-page.js';
import { journalReader } from '../../platform/journal/read.js';
import { mount } from '../../platform/page/mount.js';

void mount(new JournalPage(journalReader));
