import { fileURLToPath } from 'node:url';

const PORT = process.env.E2E_PORT || '3177';

const PORTAL_URL = `http://127.0.0.1:${Number(PORT) + 1}`;

/** Set by `npm run test:hosted`, which starts servers of its own. */
const { E2E_HOSTED_DATABASE } = process.env;
export const HOSTED = Boolean(E2E_HOSTED_DATABASE);

export const BASE_URL = `${HOSTED ? 'https' : 'http'}://127.0.0.1:${PORT}`;
export const SETUP_TOKEN = 'e2e-setup-token-0123456789';

/** For the server and the CLI alike. The empty ones override a developer's own `.env`. */
export const SERVER_SETTINGS = {
  PORT,
  HOST: '127.0.0.1',
  DATABASE_URL: '',
  DIRECT_URL: '',
  HOMEWARD_URL: HOSTED ? BASE_URL : '',
  HOMEWARD_SETUP_TOKEN: SETUP_TOKEN,
  CRON_SECRET: 'e2e-cron-secret-0123456789',
  // The sync journey runs a stand-in there. No test reaches the real portal.
  HOMEWARD_AUSTIN_PORTAL: PORTAL_URL,
  HOMEWARD_SYNC_ALLOW: PORTAL_URL,
  SOCRATA_APP_TOKEN: '',
  // Playwright empties this folder before it starts the server, so each run has a new database.
  HOMEWARD_DATA_DIR: fileURLToPath(new URL('../../test-results/data', import.meta.url)),
  ...(JSON.parse(E2E_HOSTED_DATABASE || '{}') as object),
};
