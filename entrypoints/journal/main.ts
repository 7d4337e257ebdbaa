import { JournalPage } from '../../components/extension/journal/journal-page.js';
import { readJournal } from '../../platform/storage/journal.js';
import { mount } from '../../platform/pages/mount.js';

void mount(new JournalPage(readJournal));
