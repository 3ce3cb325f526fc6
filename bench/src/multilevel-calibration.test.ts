import { expect, test } from 'vitest';
import { CALIBRATION_LIMIT } from './calibration.ts';
import { calibrateGroups, groupRegimes } from './multilevel-calibration.ts';

test.each(['sds near 4', 'three groups', 'correlated slopes'])(
  'multilevel posteriors are calibrated with %s',
  (name) => {
    expect(calibrateGroups(groupRegimes[name], 60, 1, 25)).toBeLessThan(CALIBRATION_LIMIT);
  },
  60_000,
);
