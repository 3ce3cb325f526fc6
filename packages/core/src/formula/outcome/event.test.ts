import { expect, test } from 'vitest';
import { toTable } from '../../data/to-table.ts';
import { prepareModel } from '../prepare.ts';

const pairs = 'case/control ja/nein oui/non y/n Y/N positive/negative Present/Absent sí/no +/- Cases/Controls';

test.each(pairs.split(' '))('of %s the first is the event, whichever is the first level', (pair) => {
  const [event, nonEvent] = pair.split('/');
  const ordered = (levels) => ({
    rowCount: 2,
    columns: [{ name: 'y', kind: 'categorical', codes: Int32Array.of(0, 1), levels }],
  });
  for (const table of [toTable({ y: [event, nonEvent] }), ordered([event, nonEvent]), ordered([nonEvent, event])]) {
    expect(prepareModel('y ~ 1', table).outcome).toMatchObject({ event, nonEvent });
  }
});
