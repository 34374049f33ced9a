import type pg from 'pg';
import { keptTables } from './catalog';

/** What a person would know a database by. */
export interface Contents {
  shelters: string[];
  accounts: number;
}

export async function readContents(client: pg.ClientBase): Promise<Contents> {
  const { rows } = await client.query<Contents>(
    `SELECT array(SELECT slug FROM homeward.shelter ORDER BY slug) AS shelters,
            (SELECT count(*)::integer FROM homeward.user_account) AS accounts`,
  );
  return rows[0];
}

/** The rows that Homeward makes by itself, on a first start. Any other row is taken to be someone's work. */
const MADE_UNASKED: Record<string, string> = {
  shelter: 'synthetic',
  // The sample takes no other files.
  staged_import: 'true',
  account_link: `purpose = 'setup'`,
  // It only tells of other rows.
  audit_entry: 'true',
  deployment_fact: 'true',
};

/** These follow from the imports. */
const DERIVED = /^(fact_|dim_|snapshot$|shelter_coverage$)/;

/** False for a database with nothing but the sample shelter as it came, which a restore may take the place of. */
export async function holdsData(client: pg.ClientBase): Promise<boolean> {
  const tests = (await keptTables(client))
    .filter(({ name }) => !DERIVED.test(name))
    .map(
      ({ name, quoted }) =>
        `EXISTS (SELECT FROM ${quoted} WHERE (${MADE_UNASKED[name] ?? false}) IS NOT TRUE)`,
    );
  return (await client.query<{ holds: boolean }>(`SELECT ${tests.join(' OR ')} AS holds`)).rows[0].holds;
}
