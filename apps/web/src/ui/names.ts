/** Text with its columns named as the file names them, and not in the backticks that a formula needs. */
export const plainNames = (text: string): string =>
  text.replace(/`((?:[^`\\]|\\.)*)`/g, (_, name: string) => name.replace(/\\(.)/g, '$1'));
