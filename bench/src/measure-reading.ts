// Prints the median seconds of three readings of a file, as `peers/files.R` does for haven.
import { createReadStream } from 'node:fs';
import { readData } from '@expit/core/read';
import { median } from './timing.ts';

const times: number[] = [];
while (times.length < 3) {
  const start = performance.now();
  await readData(createReadStream(process.argv[2], { highWaterMark: 1 << 20 }));
  times.push((performance.now() - start) / 1000);
}
console.log(median(times));
