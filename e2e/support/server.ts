import { fileURLToPath } from 'node:url';

const PORT = process.env.E2E_PORT || '3177';

export const BASE_URL = `http://127.0.0.1:${PORT}`;
export const SETUP_TOKEN = 'e2e-setup-token-0123456789';

/** For the server and the CLI alike. The empty ones override a developer's own `.env`. */
export const SERVER_SETTINGS = {
  PORT,
  HOST: '127.0.0.1',
  DATABASE_URL: '',
  DIRECT_URL: '',
  HOMEWARD_URL: '',
  HOMEWARD_SETUP_TOKEN: SETUP_TOKEN,
  // Playwright empties this folder before it starts the server, so each run has a new database.
  HOMEWARD_DATA_DIR: fileURLToPath(new URL('../../test-results/data', import.meta.url)),
};
