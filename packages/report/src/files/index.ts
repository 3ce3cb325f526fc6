export { analysisReport, type ReportSource, report } from '../paper/report.ts';
export { type FigureOptions, figureSize, type Length, plotSvg } from './figure.ts';
export { reportHtml, tableHtml } from './html.ts';
export { type FileContent, plotFile, reportFile, tableFile } from './save.ts';
