// Writes eight numbers in each row, and what surveys also have: an identifier in text, a factor and missing values.
// It is a program of its own, so that collecting its garbage cannot pause whatever times the keys.
import { writeFileSync } from 'node:fs';
import { toTable, writeCsv } from '@expit/core';
import { roundedColumns } from './api-tables.ts';

const [file, seed, rows] = process.argv.slice(2);
const columns = roundedColumns(Number(seed), Number(rows), 8);
const id = columns.y.map((_, i) => `household-${i}`);
const region = columns.y.map((_, i) => ['north', 'east', 'south'][i % 3]);
const x1 = columns.x1.map((value, i) => (i % 100 === 0 ? null : value));
writeFileSync(file, writeCsv(toTable({ ...columns, x1, region, id })));
