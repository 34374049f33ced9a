/** A first name, unit and rule for a series, from its heading. */
import { upperFirst } from '@/lib/format/words';
import type { Grain, Rule } from '../series';

/** The codes of NOAA's daily summaries and the Census Bureau's estimates. Their files don't give units. */
const CODES = new Map([
  ['PRCP', 'Precipitation'],
  ['SNOW', 'Snowfall'],
  ['SNWD', 'Snow depth'],
  ['TMAX', 'High temperature'],
  ['TMIN', 'Low temperature'],
  ['TAVG', 'Average temperature'],
  ['TOBS', 'Temperature at observation'],
  ['AWND', 'Average wind speed'],
  ['POPESTIMATE', 'Population'],
]);

const RULES_BY_WORD: [RegExp, Rule][] = [
  [/\b(record high|peak|gusts?|highest)\b/, 'max'],
  [/\b(record low|lowest)\b/, 'min'],
  [
    /\b(rate|percent|share|average|avg|mean|median|index|price|rent|per|temp\w*|depth|speed|humidity)\b|[%°]/,
    'mean',
  ],
  [/\b(pop|population|residents|people|inhabitants|households|capacity|kennels|staff)\b/, 'last'],
  [
    /\b(sum|total|count|precip\w*|prcp|rain\w*|snow\w*|hours|duration|days|holidays?|events?|visits|calls|births)\b/,
    'sum',
  ],
];

/** Splits `Rain (mm)`, and spells out `PRCP` and `wind_speed`. */
export function readHeading(heading: string): { name: string; unit: string } {
  const [, words = heading, unit = ''] = /^(.+?) ?[([]([^()[\]]{1,20})[)\]]$/.exec(heading) ?? [];
  const name = CODES.get(words) ?? upperFirst(words.replaceAll('_', ' ').trim());
  // The second of two equal headings is numbered in brackets.
  return /^\d+$/.test(unit) ? { name, unit: '' } : { name, unit: unit.trim() };
}

/** For a series that only its file names: `data/city_population.csv [2024]` gives "City population". */
export function nameOfFile(table: string): string {
  const stem = table.replace(/ \[.*]$| \(\d+\)$/, '').replace(/^.*[\\/]|(\.[a-z]{2,6})+$/gi, '');
  return upperFirst(stem.replace(/[-_ ]+/g, ' ').trim()) || 'Series';
}

export function likelyRule(name: string, unit: string, grain: Grain): Rule {
  const words = `${name} ${unit}`.toLowerCase();
  return RULES_BY_WORD.find(([pattern]) => pattern.test(words))?.[1] ?? (grain === 'year' ? 'last' : 'mean');
}
