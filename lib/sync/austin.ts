import { endpointOf } from './dataset';

export const AUSTIN = { slug: 'austin', name: 'Austin Animal Center', timeZone: 'America/Chicago' } as const;

/** The City of Austin's datasets. The archive ends in May 2025, when the shelter changed its records system. */
export const AUSTIN_DATASETS = {
  archiveIntakes: 'wter-evkm',
  archiveOutcomes: '9t4d-g238',
  intakes: 'pyqf-r2dc',
  outcomes: 'gsvs-ypi7',
} as const;

export function austinAddresses(): string[] {
  const portal = process.env.HOMEWARD_AUSTIN_PORTAL || 'https://data.austintexas.gov';
  return Object.values(AUSTIN_DATASETS).map((id) => endpointOf(`${portal}/d/${id}`));
}
