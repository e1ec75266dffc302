// The times in a form's column, as Google, Microsoft, an LMS or a spreadsheet writes them.

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const NUMBERED = /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})\.?/;
const NAMED = new RegExp(
  `^(?:[a-z]+, )?(?:(\\d\\d?)[ -])?(${MONTHS.join('|')})[a-z]*\\.?[ -](?:(\\d\\d?),? )?(\\d{4})`,
);
const CLOCK = /(\d\d?)[:.](\d\d)(?:[:.](\d\d(?:\.\d+)?))?(?:\s?([ap])\.?\s?m\b)?/;
const ZONE = /(?:gmt|utc|:\d\d|\.\d{3}) ?([-+])(\d\d?):?(\d\d)?$/;
/** The halves of the day in Chinese, Japanese and Korean, which may stand before the time. */
const HALVES = { a: /上午|午前|오전/, p: /下午|午後|오후/ };
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** A game is handed in within so long of its start, give or take a zone. */
const DELAY = { least: -DAY, most: 7 * DAY };

/**
 * Each cell's time in milliseconds since 1970, if it has one. Whether the day or the month comes
 * first is settled for the whole column: the way that reads more cells; or else that puts more of
 * them soon after their rows' games `began`; or that keeps the rows in order; or closest together.
 */
export function timesIn(
  cells: readonly string[],
  began: readonly (number | undefined)[] = [],
): (number | undefined)[] {
  const [monthFirst, dayFirst] = [false, true].map((isDayFirst) => {
    const times = cells.map((cell) => timeIn(cell.trim().toLowerCase(), isDayFirst));
    const known = times.filter((time) => time !== undefined);
    const sorted = known.toSorted((a, b) => a - b);
    const delays = times.map((time, row) => Number(time) - Number(began[row]));
    const merits = [
      known.length,
      delays.filter((delay) => delay >= DELAY.least && delay <= DELAY.most).length,
      Number(known.every((time, at) => time === sorted[at])),
      sorted[0] - sorted[sorted.length - 1],
    ];
    return { times, merits };
  });
  const lead = dayFirst.merits.map((merit, at) => merit - monthFirst.merits[at]).find(Boolean) ?? 0;
  return (lead > 0 ? dayFirst : monthFirst).times;
}

/** One cell's time. With no zone, it is taken for UTC. */
function timeIn(text: string, isDayFirst: boolean): number | undefined {
  const date = dateIn(text, isDayFirst);
  if (!date || !(date.month >= 1 && date.month <= 12 && date.day <= 31)) return undefined;
  const { year, month, day, rest } = date;
  const [, hour = '0', minute = '0', second = '0', letter] = CLOCK.exec(rest) ?? [];
  const half = letter ?? Object.entries(HALVES).find(([, words]) => words.test(rest))?.[0];
  const [, sign = '+', zoneHours = '0', zoneMinutes = '0'] = ZONE.exec(rest) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const ahead = Number(`${sign}1`) * (60 * Number(zoneHours) + Number(zoneMinutes));
  const midnight = Date.UTC(year < 100 ? 2000 + year : year, month - 1, day);
  return midnight + (60 * hours + Number(minute) + Number(second) / 60 - ahead) * MINUTE;
}

/** The date with which a text opens, and the rest of it. */
function dateIn(
  text: string,
  isDayFirst: boolean,
): { year: number; month: number; day: number; rest: string } | undefined {
  const [named, numbered] = [NAMED.exec(text), NUMBERED.exec(text)];
  if (named) {
    const [all, before, month, after, year] = named;
    const day = Number(before ?? after);
    return {
      year: Number(year),
      month: MONTHS.indexOf(month) + 1,
      day,
      rest: text.slice(all.length),
    };
  }
  if (!numbered) return undefined;
  const [all, first, mark, second, third] = numbered;
  const [year, month, day] = (
    first.length > 2
      ? [first, second, third]
      : isDayFirst || mark === '.'
        ? [third, second, first]
        : [third, first, second]
  ).map(Number);
  return { year, month, day, rest: text.slice(all.length) };
}
