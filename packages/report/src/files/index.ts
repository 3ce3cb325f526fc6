export { type FigureOptions, figureSize, type Length } from './figure.ts';
export * from './html-entry.ts';
export { type FileContent, plotFile, reportFile, tableFile } from './save.ts';
