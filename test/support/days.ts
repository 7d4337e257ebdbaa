// Plays whole days in the built extension, by moving the worker's clock from one alarm to the next.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromWall, toWall } from '../../core/calendar/zone.js';
import { DAY, MINUTE, toIso } from '../../core/time.js';
import { ZONE } from './extension.js';

const today = Math.floor(toWall(Date.now(), ZONE) / DAY) * DAY;
/** Over a week ahead, so that no real alarm rings. */
const MONDAY = today + (15 - new Date(today).getUTCDay()) * DAY;

/** A local time such as "09:30", some days after that Monday. */
export const timeOn = (day, time) => fromWall(MONDAY + day * DAY + Date.parse(`1970-01-01T${time}Z`), ZONE);
export const dayAndTime = (instant) => {
  const wall = toWall(instant, ZONE);
  return `day ${Math.floor((wall - MONDAY) / DAY)} ${toIso(wall).slice(11, 16)}`;
};

/** Five model-written days, each event with its kind and each client meeting with the time of its nudge. */
export function workingWeek() {
  const path = join(import.meta.dirname, '../fixtures/working-week.json');
  return JSON.parse(readFileSync(path, 'utf8')).flatMap(({ events }, day) =>
    events.map((event, index) => ({
      ...event,
      id: `day${day}event${index}`,
      start: timeOn(day, event.start),
      end: timeOn(day, event.end),
      nudgeAt: event.nudgeAt && timeOn(day, event.nudgeAt),
      place: event.location,
    })),
  );
}

export class DayPlayer {
  /** Every notification shown: `{ at, id, title, message }`. */
  shown = [];

  constructor(extension) {
    this.extension = extension;
  }

  /** Stops the worker's clock at an instant. It must be called again for a worker that has restarted. */
  async setClock(instant) {
    this.now = instant;
    await this.extension.worker().evaluate((now) => {
      globalThis.now = now;
      if (globalThis.shown) return;
      globalThis.shown = [];
      Date.now = () => globalThis.now;
      const create = chrome.notifications.create.bind(chrome.notifications);
      chrome.notifications.create = (id, options, ...rest) => {
        globalThis.shown.push({ at: globalThis.now, id, title: options.title, message: options.message });
        return create(id, options, ...rest);
      };
    }, instant);
  }

  /** Unless `everyAlarm`, only the nudge's and the warning's own ring, so they are seen not to lean on the heartbeat. */
  async runUntil(until, { everyAlarm = false } = {}) {
    // The browser times a repeating alarm by the real clock, so its rings are counted off here.
    const repeats = new Map();
    for (;;) {
      await this.extension.settled();
      const alarms = await this.extension.call(() => chrome.alarms.getAll());
      for (const name of repeats.keys()) if (!alarms.some((each) => each.name === name)) repeats.delete(name);
      for (const { name, periodInMinutes } of alarms)
        if (periodInMinutes && !repeats.has(name)) repeats.set(name, this.now + periodInMinutes * MINUTE);
      const [alarm] = alarms
        .map((each) => ({ ...each, scheduledTime: repeats.get(each.name) ?? each.scheduledTime }))
        .filter(
          ({ name, scheduledTime }) =>
            (everyAlarm || ['nudge', 'unseen-warning'].includes(name)) && scheduledTime <= until,
        )
        .sort((a, b) => a.scheduledTime - b.scheduledTime);
      if (!alarm) break;
      repeats.delete(alarm.name);
      await this.setClock(Math.max(this.now, alarm.scheduledTime));
      await this.extension.worker().evaluate(async (ringing) => {
        if (!ringing.periodInMinutes) await chrome.alarms.clear(ringing.name);
        await Promise.all(chrome.alarms.onAlarm.dispatch(ringing)?.results ?? []);
      }, alarm);
    }
    await this.setClock(until);
    this.shown.push(...(await this.extension.worker().evaluate(() => globalThis.shown.splice(0))));
  }

  async restart() {
    await this.extension.close();
    await this.extension.launch();
    await this.setClock(this.now);
    await this.extension.send('refresh');
  }
}
