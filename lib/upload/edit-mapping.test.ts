import { expect, it } from 'vitest';
import type { Mapping } from '@/lib/ingest/mapping/fields';
import { withColumn, withShape } from './edit-mapping';

const INTAKES: Mapping = {
  shape: 'intakes',
  columns: { animalId: 'ID', intakeDate: 'Date', intakeType: 'Type' },
};

it('moves the date and type across when intakes turn out to be outcomes, and back', () => {
  const outcomes = withShape(INTAKES, 'outcomes');
  expect(outcomes.columns).toStrictEqual({ animalId: 'ID', outcomeDate: 'Date', outcomeType: 'Type' });
  expect(withShape(outcomes, 'intakes')).toStrictEqual(INTAKES);
});

it('drops a column that is not in the file', () => {
  expect(withColumn(INTAKES, 'intakeType', '').columns).toStrictEqual({ animalId: 'ID', intakeDate: 'Date' });
});
