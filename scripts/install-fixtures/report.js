// Writes the Word report of a multilevel model, from the installed packages that are named on the command line.
import { writeFileSync } from 'node:fs';

const [core, reports, formula] = process.argv.slice(2);
const { loadExample } = await import(`${core}/examples`);
const { report, reportFile } = await import(`${reports}/files`);

const { table } = await loadExample('contraception');
writeFileSync('library.docx', await reportFile(report(formula, table, { method: 'mle' }), 'docx'));
