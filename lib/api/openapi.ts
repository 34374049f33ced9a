import { z } from 'zod';
import { DIMENSION_NAMES, DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES } from '@/lib/analytics/measures';
import { BLANK } from '@/lib/analytics/query-url';
import { TOKEN_KINDS, TOKEN_POWERS } from '@/lib/auth/token';
import { SLUG_PATTERN } from '@/lib/domain/settings';
import { UPLOADS_PER_HOUR } from '@/lib/upload/limits';
import { importOptions } from './import-options';
import { arrayOf, SCHEMAS, type Schema } from './openapi-schemas';
import { queryOptions } from './query-answer';
import { staysOptions } from './stays-answer';

function parameter(name: string, description: unknown, schema: Schema, more: Schema = {}): Schema {
  return { name, in: 'query', description, schema, ...more };
}

function oneOf(values: readonly string[]): Schema {
  return { type: 'string', enum: values };
}

/** From the schema that the route reads them with. */
function optionsOf(options: z.ZodObject): Schema[] {
  return Object.entries(options.shape).map(([name, option]) => {
    const { $schema, description, ...schema } = z.toJSONSchema(option);
    return parameter(name, description, schema);
  });
}

function filter(name: DimensionName): Schema {
  const { description, names, written } = DIMENSIONS[name];
  const example = written ? ` Write it like ${written.example}.` : '';
  const value = names ? oneOf([...Object.keys(names), BLANK]) : { type: 'string' };
  return parameter(name, `${description}${example} Repeat it for "or".`, arrayOf(value));
}

const FILTERS = [
  parameter('from', 'The first day.', { type: 'string', format: 'date' }),
  parameter('to', 'The last day.', { type: 'string', format: 'date' }),
  ...DIMENSION_NAMES.map(filter),
];

const SLUG = {
  name: 'slug',
  in: 'path',
  required: true,
  description: 'The shelter’s short name.',
  schema: { type: 'string', pattern: SLUG_PATTERN.source },
};

function json(description: string, name: keyof typeof SCHEMAS, others: Schema = {}): Schema {
  const schema = { $ref: `#/components/schemas/${name}` };
  return { description, content: { 'application/json': { schema }, ...others } };
}

const CSV = { 'text/csv': { schema: { type: 'string', description: 'A header, then the same rows.' } } };

const REFUSALS = {
  400: json('A parameter or a file cannot be read.', 'Error'),
  401: json('The token is not valid here, or one is needed.', 'Error'),
  403: json('The token or account lacks the right.', 'Error'),
  404: json('The shelter is private or does not exist.', 'Error'),
  503: json('The database is not answering.', 'Error'),
};

const UNANSWERABLE = { 422: json('The query has no answer, or too large a one.', 'Error') };
const FILE = { type: 'string', format: 'binary' };

const PATHS = {
  '/shelters/{slug}/query': {
    get: {
      operationId: 'query',
      summary: 'Count figures',
      description: `Needs a read token unless the shelter is published. A filter asks for blanks with \`${BLANK}\`.`,
      security: [{ token: [] }, {}],
      parameters: [
        SLUG,
        parameter('measure', 'What to count.', arrayOf(oneOf(MEASURE_NAMES)), {
          required: true,
          explode: false,
        }),
        parameter('by', 'What to group by.', arrayOf(oneOf(DIMENSION_NAMES)), { explode: false }),
        parameter('cohort', 'Which end of a completed stay dates it.', {
          ...oneOf(['outcome', 'intake']),
          default: 'outcome',
        }),
        parameter('same_day', 'Whether lengths of stay count stays of 0 days.', {
          ...oneOf(['include', 'exclude']),
          default: 'include',
        }),
        ...optionsOf(queryOptions),
        ...FILTERS,
      ],
      responses: { 200: json('A row for each group.', 'Answer', CSV), ...REFUSALS, ...UNANSWERABLE },
    },
  },
  '/shelters/{slug}/stays': {
    get: {
      operationId: 'listStays',
      summary: 'List stays',
      description:
        'In order of source, animal ID and time. Needs a read token unless the shelter has published its rows.',
      security: [{ token: [] }, {}],
      parameters: [SLUG, ...optionsOf(staysOptions), ...FILTERS],
      responses: {
        200: {
          ...json('A page of stays.', 'StayPage', CSV),
          headers: { Link: { description: 'The next page, as `rel="next"`.', schema: { type: 'string' } } },
        },
        ...REFUSALS,
        ...UNANSWERABLE,
      },
    },
  },
  '/shelters/{slug}/imports': {
    post: {
      operationId: 'importFiles',
      summary: 'Import files',
      description: 'Lands whole or not at all. Needs an import token. Files may be gzipped or zipped.',
      security: [{ token: [] }],
      parameters: [SLUG, ...optionsOf(importOptions)],
      requestBody: {
        required: true,
        content: {
          'multipart/form-data': { schema: { type: 'object', properties: { file: arrayOf(FILE) } } },
          'application/octet-stream': { schema: FILE },
        },
      },
      responses: {
        200: json('A dry run: nothing was stored.', 'Import'),
        201: json('The import was stored.', 'Import'),
        ...REFUSALS,
        409: json('Other changes kept landing first. Nothing was stored.', 'Error'),
        413: json('The files are too large. A host may send this itself, and not as JSON.', 'Error'),
        415: json('The body’s Content-Encoding is not read.', 'Error'),
        429: json(`The shelter has had ${UPLOADS_PER_HOUR} uploads in an hour.`, 'Error'),
      },
    },
  },
};

const KINDS = TOKEN_KINDS.map((kind) => `${TOKEN_POWERS[kind].label}: ${TOKEN_POWERS[kind].may}.`);

export const OPENAPI = {
  openapi: '3.1.0',
  info: {
    title: 'Homeward',
    version: '1',
    description: 'An animal shelter’s figures and stays. Days and times are by the shelter’s own clock.',
  },
  servers: [{ url: '/api/v1' }],
  paths: PATHS,
  components: {
    schemas: SCHEMAS,
    securitySchemes: {
      token: {
        type: 'http',
        scheme: 'bearer',
        description: `Made by a shelter’s admin, and of one of two kinds. ${KINDS.join(' ')}`,
      },
    },
  },
};
