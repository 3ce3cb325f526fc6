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
