// The report as HTML alone, for a bundle such as a Worker's, which must not take in the writers of Word and PNG.
export { analysisReport, type ReportSource, report } from '../paper/report.ts';
export { plotSvg } from './figure.ts';
export { reportHtml, tableHtml } from './html.ts';
