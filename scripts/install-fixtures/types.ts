import { fit, summary } from '@expit/core';
import { createPool } from '@expit/core/pool';
import { fitReport } from '@expit/report';
import { reportFile } from '@expit/report/files';

const model = fit('y ~ x', [{ x: 1, y: true }]);
export const rhat: number = summary(model).coefficients[0].rhat;
export const elpd: number = (await createPool().run('loo', [model])).elpd;
// @ts-expect-error: there is no such method.
fit('y ~ x', [], { method: 'magic' });
// @ts-expect-error: there is no such format.
await reportFile(fitReport(summary(model)), 'pdf');

// An interface has no index signature, and its rows must pass all the same.
interface Patient {
  x: number;
  y: boolean;
}
const patients: Patient[] = [{ x: 1, y: true }];
fit('y ~ x', patients);
