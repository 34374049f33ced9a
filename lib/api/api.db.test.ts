import { gzipSync } from 'node:zlib';
import { validate } from '@readme/openapi-parser';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { GET as openapi } from '@/app/api/v1/openapi.json/route';
import { POST as imports } from '@/app/api/v1/shelters/[slug]/imports/route';
import { GET as query } from '@/app/api/v1/shelters/[slug]/query/route';
import { GET as stays } from '@/app/api/v1/shelters/[slug]/stays/route';
import { DIMENSION_NAMES } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES } from '@/lib/analytics/measures';
import { listAudit } from '@/lib/db/audit';
import { db } from '@/lib/db/client';
import { listImports } from '@/lib/db/imports/staging';
import { createShelter } from '@/lib/db/shelters';
import { uniqueSlug } from '@/lib/db/testing/unique-slug';
import { createToken, listTokens, revokeToken } from '@/lib/db/tokens';
import { takeUpload } from '@/lib/db/upload-limit';
import { maxUploadBytes, UPLOADS_PER_HOUR } from '@/lib/upload/limits';

const ROUTES = { query, stays, imports };
const document = await (await openapi()).json();

const HEADER = 'Animal ID,Name,Type,Breed,Intake Date,Intake Type,Outcome Date,Outcome Type\n';
const EXPORT = `${HEADER}A1,=1+1,Dog,"Mix, ""big""",2024-01-15 09:30,Stray,2024-01-25,Adoption
A2,Chloé,Cat,,2024-01-20,Stray,,
A3,Pepper,Dog,,2024-02-14,Owner Surrender,2024-02-14,Transfer
A4,Rex,Dog,,2024-02-14,Stray,2024-02-14,Code 9
,Nobody,Dog,,2024-02-14,Stray,,
`;

/** Calls a route, and holds every answer to what the OpenAPI document says of its status and type. */
async function call(slug, token, address, init = {}) {
  const [name] = address.split('?');
  const method = name === 'imports' ? 'POST' : 'GET';
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...init.headers };
  const request = new Request(`http://localhost/api/v1/shelters/${slug}/${address}`, {
    ...init,
    method,
    headers,
  });
  const response = await ROUTES[name](request, { params: Promise.resolve({ slug }) });
  const type = response.headers.get('content-type').split(';')[0];
  const body = type === 'text/csv' ? await response.text() : await response.json();
  const { responses } = document.paths[`/shelters/{slug}/${name}`][method.toLowerCase()];
  const { schema } = responses[response.status].content[type];
  z.fromJSONSchema(document.components.schemas[schema.$ref?.split('/').at(-1)] ?? schema).parse(body);
  expect(response.headers.get('cache-control')).toBe('private, no-store');
  return { status: response.status, code: body.error?.code, body, headers: response.headers };
}

async function newShelter(text?) {
  const shelter = await createShelter({ slug: uniqueSlug() });
  const [reads, posts] = [
    await createToken(shelter.id, { name: 'BI', kind: 'read' }, 'test'),
    await createToken(shelter.id, { name: 'Nightly', kind: 'import' }, 'test'),
  ];
  const post = (body, search = '', headers = {}) =>
    call(shelter.slug, posts, `imports?${search}`, { body, headers });
  if (text) expect((await post(text)).status).toBe(201);
  return {
    ...shelter,
    reads,
    posts,
    post,
    get: (address, init?) => call(shelter.slug, reads, address, init),
  };
}

let shelter;
beforeAll(async () => void (shelter = await newShelter(EXPORT)));

describe('the OpenAPI document', () => {
  test('is valid', async () => {
    expect(await validate(structuredClone(document))).toMatchObject({ valid: true, warnings: [] });
  });

  test('describes every measure by every dimension, and would catch a wrong answer', async () => {
    for (const by of DIMENSION_NAMES) {
      const refused = { hour: /care|population$/, day: /monthly/, week: /monthly/ }[by];
      const measures = MEASURE_NAMES.filter((name) => !refused?.test(name));
      expect((await shelter.get(`query?measure=${measures}&by=${by}`)).body.rows.length, by).toBeGreaterThan(
        0,
      );
    }
    const answer = z.fromJSONSchema(document.components.schemas.Answer);
    for (const row of [{ year: '2024' }, { intakes: 1.5 }, { sex: 'f' }, { surprise: 1 }])
      expect(answer.safeParse({ rows: [row], notes: [] }).success).toBe(false);
  });

  test('lists the parameters that a query takes', async () => {
    const listed = document.paths['/shelters/{slug}/query'].get.parameters.map(({ name }) => name);
    const { message } = (await shelter.get('query?nonsense=1')).body.error;
    const taken = message.split('one of: ')[1].slice(0, -1).split(', ');
    expect(listed.sort()).toEqual([...taken, 'slug', 'format', 'notes'].sort());
  });
});

describe('tokens', () => {
  test('open one shelter for one purpose', async () => {
    const other = await newShelter();
    const { slug, reads, posts } = shelter;
    const codes = await Promise.all([
      call(slug, null, 'query?measure=intakes'),
      call(slug, posts, 'query?measure=intakes'),
      call(slug, posts, 'stays'),
      call(slug, reads, 'imports', { body: EXPORT }),
      call(slug, other.reads, 'stays'),
      call('no-such-shelter', reads, 'stays'),
      call(slug, reads.slice(0, -1), 'stays'),
    ]);
    expect(codes.map(({ code }) => code)).toEqual([
      'shelter_not_found',
      ...Array(3).fill('forbidden'),
      ...Array(3).fill('invalid_token'),
    ]);
  });

  test('are stored as hashes, logged, and dead once revoked', async () => {
    const { id, reads, get } = await newShelter();
    expect((await get('stays')).body).toMatchObject({ rows: [], next: null, total: 0 });
    expect((await listTokens(id)).map(({ lastUsedAt }) => lastUsedAt !== null)).toEqual([true, false]);
    const stored = [await db().apiToken.findMany({ where: { shelterId: id } }), await listAudit(id)];
    expect(JSON.stringify(stored)).not.toContain(reads.slice(-20));
    await expect(createToken(id, { name: ' BI ', kind: 'read' }, 'test')).rejects.toThrow('already');
    await revokeToken(id, 'BI', 'test');
    expect((await get('stays')).code).toBe('invalid_token');
    expect((await get('stays')).headers.get('www-authenticate')).toContain('Bearer');
    expect((await listAudit(id))[0].summary).toBe('Revoked the token “BI”.');
    expect((await shelter.get('stays')).status).toBe(200);
  });
});

describe('CSV', () => {
  test('has the JSON’s names and unrounded values, with notes on request', async () => {
    const { body } = await shelter.get('query?measure=avg_days,adoption_rate&by=animal_type&format=csv');
    expect(body).toBe(`animal_type,avg_days,adoption_rate\r\nDog,${10 / 3},0.5\r\n`);
    const noted = await shelter.get('query?measure=intakes&by=year&notes=true', {
      headers: { accept: 'text/csv' },
    });
    expect(noted.body).toBe('year,intakes,notes\r\n2024,4,intakes: partial\r\n');
  });

  test('keeps users’ text as text', async () => {
    const { data } = Papa.parse((await shelter.get('stays?format=csv')).body, {
      header: true,
      skipEmptyLines: true,
    });
    expect(data.map(({ name }) => name)).toEqual(["'=1+1", 'Chloé', 'Pepper', 'Rex']);
    expect(data[0]).toMatchObject({ breed: 'Mix, "big"', intake_at: '2024-01-15 09:30', days: '10' });
  });
});

describe('stays', () => {
  test('take the query’s filters, on the day that the measure names', async () => {
    const ids = async (search) =>
      (await shelter.get(`stays?${search}`)).body.rows.map((row) => row.animal_id);
    expect(await ids('animal_type=dog&from=2024-01-16')).toEqual(['A3', 'A4']);
    expect(await ids('measure=outcomes&from=2024-01-16&to=2024-01-31')).toEqual(['A1']);
    expect(await ids('measure=in_care&to=2024-01-31')).toEqual(['A2']);
  });

  test('an import between pages neither repeats nor skips a stay that it leaves alone', async () => {
    const visit = (id, month) => `${id},,Dog,,2024-${month}-01,Stray,2024-${month}-03,Adoption\n`;
    const { get, post } = await newShelter(
      HEADER + visit('B', '02') + visit('C', '03') + visit('C', '05') + visit('D', '02'),
    );
    const first = await get('stays?limit=2');
    // An animal before the cursor, and an earlier stay that renumbers those of the cursor's own animal.
    await post(HEADER + visit('A', '04') + visit('C', '01') + visit('E', '01'));
    const second = await get(first.headers.get('link').match(/\/(stays\?.*)>/)[1]);
    const third = await get(`stays?limit=2&cursor=${second.body.next}`);
    const seen = [first, second, third].flatMap(({ body }) =>
      body.rows.map((row) => row.animal_id + row.intake_date.slice(5, 7)),
    );
    expect(seen).toEqual(['B02', 'C03', 'C05', 'D02', 'E01']);
    expect([first.body.total, third.body.total, third.body.next]).toEqual([4, 7, null]);
    expect(second.body.version).not.toBe(first.body.version);
  });

  test.each([
    ['limit=0', 'invalid_query'],
    ['limit=5001', 'invalid_query'],
    ['limit=ten', 'invalid_query'],
    ['limit=1&limit=2', 'invalid_query'],
    ['format=xml', 'invalid_query'],
    ['cursor=abc', 'invalid_cursor'],
    ['page=2', 'unknown_name'],
  ])('%s is refused', async (search, code) => expect((await shelter.get(`stays?${search}`)).code).toBe(code));
});

describe('imports', () => {
  const form = (...fields) => fields.reduce((data, field) => (data.append(...field), data), new FormData());

  test('take a body, a gzipped body or a form alike, and report what they did', async () => {
    const { id, post, get } = await newShelter();
    const tried = await post(EXPORT, 'dry_run=true');
    expect([tried.status, tried.body.import, (await get('stays')).body.total]).toEqual([200, null, 0]);

    const first = await post(gzipSync(EXPORT), 'name=nightly.csv', { 'content-encoding': 'gzip' });
    expect(first.body).toMatchObject({
      import: 1,
      accepted: 4,
      records: { new: 7 },
      rejections: [{ file: 'nightly.csv', line: 6, reason: 'no_animal_id' }],
      unknownLabels: [{ label: 'Code 9' }],
    });
    const again = await post(form(['file', new Blob([gzipSync(EXPORT)]), 'a.csv.gz']));
    expect(again.body).toMatchObject({ import: 2, records: { new: 0, unchanged: 7 } });
    expect((await listImports(id))[0]).toMatchObject({ origin: 'api', actor: 'API token “Nightly”' });
  });

  test.each([
    ['no_files', ''],
    ['invalid_body', form(['file', 'export.csv'])],
    ['invalid_body', '--x\r\ncut', '', { 'content-type': 'multipart/form-data; boundary=x' }],
    ['unsupported_encoding', EXPORT, '', { 'content-encoding': 'br' }],
    ['upload_too_large', EXPORT, '', { 'content-length': String(maxUploadBytes() + 1) }],
    ['unknown_name', EXPORT, 'dryrun=true'],
    ['invalid_query', EXPORT, 'dry_run=yes'],
    ['empty_file', form(['a', new Blob([EXPORT]), 'good.csv'], ['b', new Blob([HEADER]), 'bad.csv'])],
  ])('%s stores nothing', async (code, ...request) => {
    expect((await shelter.post(...request)).code).toBe(code);
    expect(await listImports(shelter.id)).toHaveLength(1);
  });

  test('unclear columns get a remedy that a nightly job can use', async () => {
    const { message } = (await shelter.post('Colour,Size\nred,3\n')).body.error;
    expect(message).toMatch(/"Colour", "Size"\.\n\nUpload such a file once/);
    expect(message).not.toContain('--mapping');
  });

  test('a token that is revoked while its body arrives imports nothing', async () => {
    const { id, slug, posts } = await newShelter();
    const pull = async (controller) => {
      await revokeToken(id, 'Nightly', 'test');
      controller.enqueue(Buffer.from(EXPORT));
      controller.close();
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    expect((await call(slug, posts, 'imports', { body, duplex: 'half' })).code).toBe('invalid_token');
    expect([await listTokens(id), await listImports(id)]).toMatchObject([[{ name: 'BI' }], []]);
  });

  test('are limited by the hour, for each shelter', async () => {
    const { id, post } = await newShelter();
    for (let upload = 1; upload < UPLOADS_PER_HOUR; upload++) await takeUpload(id);
    expect([(await post(EXPORT)).status, (await post(EXPORT)).status]).toEqual([201, 429]);
    expect((await shelter.post(EXPORT, 'dry_run=true')).status).toBe(200);
  });
});
