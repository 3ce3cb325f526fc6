import { expect, test } from 'vitest';
import { workbenchJobs } from './jobs.ts';

test('an example is read with its codes for missing values, and keeps its formulas', async () => {
  const reading = { missing: ['smoke=1'] };
  const data = await workbenchJobs.open('example:birthwt', reading);
  // 74 of the 189 mothers smoked.
  expect(data.description.columns.find(({ name }) => name === 'smoke').missing).toBe(74);
  expect(data.reading).toEqual(reading);
  expect(data.example.formulas).toContain('low ~ lwt + race + smoke');
});
