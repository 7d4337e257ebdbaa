import { Calendar } from 'fullcalendar';
import { find } from '../../find.js';
import { meetingsAround } from '../meetings.js';

const HOURS_SHOWN_BEFORE_NOW = 2;

const now = new Date();
const isNarrow = matchMedia('(max-width: 40rem)').matches;

new Calendar(find('#calendar'), {
  initialView: isNarrow ? 'listWeek' : 'timeGridWeek',
  headerToolbar: { start: 'prev,next today', center: 'title', end: 'timeGridWeek,dayGridMonth,listWeek' },
  // Characters, because FullCalendar's own arrows are images with no name for a screen reader.
  buttonIcons: false,
  buttonText: { prev: '‹', next: '›', today: 'Today', week: 'Week', month: 'Month', list: 'List' },
  height: '100%',
  nowIndicator: true,
  eventInteractive: true,
  scrollTime: { hours: Math.max(0, now.getHours() - HOURS_SHOWN_BEFORE_NOW) },
  events: meetingsAround(now),
}).render();
