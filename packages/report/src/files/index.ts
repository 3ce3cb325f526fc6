export { type FigureOptions, figureSize, type Length, plotSvg } from './figure.ts';
export { reportHtml, tableHtml } from './html.ts';
export { type FileContent, plotFile, reportFile, tableFile } from './save.ts';
