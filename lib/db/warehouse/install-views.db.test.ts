import { afterAll, beforeAll, expect, test } from 'vitest';
import { withConnection } from '../connection';
import { migrate } from '../migrate';
import { createEmptyDatabase } from '../testing/databases';
import { detachViews, installViews, viewsAreCurrent } from './install-views';
import { MARK } from './view-definitions';

let database;
beforeAll(async () => migrate((database = await createEmptyDatabase()).url));
afterAll(() => database.close());

/** Whatever `work` does is rolled back. */
const trying = (work) =>
  withConnection(database.url, async (client) => {
    await client.query('BEGIN');
    return work(client).finally(() => client.query('ROLLBACK'));
  });

test('a migration can alter the tables under the views, and an analyst’s view on them lives on', () =>
  trying(async (client) => {
    await client.query(`
      INSERT INTO homeward.shelter (slug, name, time_zone, fiscal_year_start, date_order, headline_rate, data_version)
      VALUES ('own', 'Own', 'UTC', 1, 'month_first', 'save_rate', '1');
      CREATE VIEW analytics.mine AS SELECT shelter FROM analytics.shelters`);
    await detachViews(client);
    await client.query('ALTER TABLE homeward.fact_stay ALTER days TYPE bigint');
    await client.query('ALTER TABLE homeward.shelter ALTER name TYPE varchar(200)');
    await installViews(client);
    expect((await client.query('SELECT * FROM analytics.mine')).rows).toEqual([{ shelter: 'own' }]);
  }));

const OLDER_VIEWS = `
  DROP VIEW analytics.animals;
  CREATE VIEW analytics.animals AS SELECT 1 AS older;
  CREATE VIEW analytics.retired AS SELECT 1 AS older;
  COMMENT ON VIEW analytics.animals IS '${MARK}';
  COMMENT ON VIEW analytics.retired IS '${MARK}'`;

test('an older version’s views are replaced or dropped', () =>
  trying(async (client) => {
    await client.query(OLDER_VIEWS);
    await installViews(client);
    const { rows } = await client.query(
      `SELECT count(animal_id)::integer AS animals, to_regclass('analytics.retired') AS retired FROM analytics.animals`,
    );
    expect(rows).toEqual([{ animals: 0, retired: null }]);
  }));

test.each([
  ['view_in_use', `${OLDER_VIEWS}; CREATE VIEW analytics.mine AS SELECT * FROM analytics.animals`],
  ['view_name_taken', 'DROP VIEW analytics.animals; CREATE VIEW analytics.animals AS SELECT 1 AS mine'],
])('an analyst’s own view is never dropped or overwritten: %s', (code, sql) =>
  trying(async (client) => {
    await client.query(sql);
    await expect(installViews(client)).rejects.toMatchObject({ code });
  }),
);

test('a view that was dropped comes back at the next start', async () => {
  await withConnection(database.url, (client) => client.query('DROP VIEW analytics.animals'));
  expect(await withConnection(database.url, viewsAreCurrent)).toBe(false);
  await migrate(database.url);
  expect(await withConnection(database.url, viewsAreCurrent)).toBe(true);
});
