import { expect, test } from 'vitest';
import { errorFields } from './log';

test("an error is logged by kind and place, without its message's values", () => {
  const fields = errorFields(
    Object.assign(new TypeError('bad row\n    at 12 Elm Street'), { code: '22P02' }),
  );
  expect(fields).toMatchObject({
    error: 'TypeError',
    code: '22P02',
    stack: expect.stringContaining('log.test'),
  });
  expect(JSON.stringify(fields)).not.toContain('Elm');
});
