import { expect, test } from 'vitest';
import { datasetName, datasetPage, endpointOf } from './dataset';

const ENDPOINT = 'https://data.example.gov/resource/abcd-12ef.json';

test.each([
  'https://data.example.gov/Health/Shelter-Intakes/abcd-12ef/about_data',
  'https://data.example.gov/Pets/Dogs-Cats/abcd-12ef',
  'https://data.example.gov/api/views/abcd-12ef/rows.csv?accessType=DOWNLOAD',
  'https://data.example.gov/api/v3/views/abcd-12ef/query.json',
  'https://me:secret@data.example.gov/resource/abcd-12ef.csv?$$app_token=secret',
  ' data.example.gov/d/ABCD-12EF ',
  'https://dev.socrata.com/foundry/data.example.gov/abcd-12ef',
])('%s names the dataset', (typed) => expect(endpointOf(typed)).toBe(ENDPOINT));

test.each(['', 'austin', 'https://data.example.gov/browse?id=abcd-12ef', 'file:///d/abcd-12ef'])(
  '"%s" names none',
  (typed) => expect(() => endpointOf(typed)).toThrow(/is not a Socrata dataset’s address/),
);

test('an endpoint has a name and a page', () => {
  expect(datasetName(ENDPOINT)).toBe('data.example.gov/abcd-12ef');
  expect(datasetPage(ENDPOINT)).toBe('https://data.example.gov/d/abcd-12ef');
});
