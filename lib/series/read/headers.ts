/** What the names of a series' columns say about them. */
import { headerKey } from '@/lib/ingest/tables/header';

function keyed(pattern: RegExp): (header: string) => boolean {
  return (header) => pattern.test(headerKey(header));
}

export const isTimeHeader = keyed(
  /date|datum|fecha|time|day$|month|year|period|week|^(ds|dt|d|t|x|yr|mo|da|dy|tag|jour|jahr|ano|annee|monat|mes|mois|when|start|end|begin|from|to|until|through|observed)$/,
);
export const isMainTimeHeader = keyed(
  /^(date|day|time|datetime|period|datum|fecha|observationdate|dateiso|ds)$/,
);
export const isYearHeader = keyed(/^(year|yr|yyyy|calendaryear|jahr|ano|annee)$/);
export const isMonthHeader = keyed(/^(month|mo|mon|mm|monthname|monthnumber|period|monat|mes|mois)$/);
export const isDayHeader = keyed(/^(day|da|dy|dd|dayofmonth|tag|dia|jour)$/);
export const isStartHeader = keyed(/start|begin|^(date)?from|^first/);
export const isEndHeader = keyed(
  /^end|end(s|ing|date|day|time)?$|^(date)?to(date)?$|until|through|^last|finish/,
);
/** Periods that no series is kept by. */
export const isOtherPeriodHeader = keyed(
  /^(fye?|(fiscal|financial|school|budget)(year|yr)(end(ed|ing)?)?|quarter|qtr|week|weeknumber|doy)$/,
);
export const isUnitHeader = keyed(/^(units?|uom|unitofmeasure|unitmeasure)$/);
export const isValueHeader = keyed(/^(values?|val|v|y|obsvalue|amount|data|number|observations?|column\d+)$/);

/** In a long file, says what a row's value is of. */
export const isSubjectHeader = keyed(
  /^(series|indicator|variable|metric|measure|parameter|element|datatype|item)(name|title|id|code)?$/,
);
/** Tells one row's series from another's, whenever it varies. */
export const isLabelHeader = keyed(
  /^(name|label|title|category|geographicarea|geography)$|^(station|location|place|city|county|country|state|region|area|site)(name|id|code)?$/,
);
export const isEventNameHeader = keyed(/holiday|event|promotion|occasion|^(name|title|summary|description)$/);

/** Numbers that name or place a row, and measure nothing. */
export function isCodeHeader(header: string): boolean {
  return (
    /(^|[^a-z])(id|code|fips|attributes|flags?)$/i.test(header) ||
    /[a-z](Id|ID|Code)$/.test(header) ||
    /^(no|row|index|unnamed\d*|geoid|station|zip|lat|latitude|lon|lng|longitude|elevation|decimal|sumlev|state|county|place|region|division|weekday|dayofweek|dow|launchyear)$/.test(
      headerKey(header),
    )
  );
}
