// Changes to a workbook's XML where read-excel-file would misread it.

/** An error, or a formula with no saved result, would be an empty cell and drop its row. A time of day would throw. */
export function keepOddCellsAsText(sheet: string): string {
  return sheet
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g, '$1"str"')
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']d["'](?=[^<>]*><(?:\w+:)?v>(?!\d{4}-))/g, '$1"str"')
    .replace(
      /<c (r="\w+")([^<>]*)><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(<v ?\/>|<v><\/v>)?<\/c>/g,
      // A formula may give an empty text, which is then saved as its result.
      (cell, place, attributes, result) =>
        result && attributes.includes('t="str"') ? cell : `<c ${place} t="str"><v>#NOT CALCULATED!</v></c>`,
    );
}

/** Date formats whose parts touch, such as `yyyymmdd`, would be taken for formats of numbers (ECMA-376, 18.8.31). */
export function spaceDateFormats(styles: string): string {
  return styles.replace(/(\sformatCode=")([^"]{1,255})"/g, (whole, start, code: string) => {
    const parts = code.replace(/&quot;.*?&quot;|\\.|\[[^\]]*\]|;@$/g, ' ');
    const isDate = /^[ymdhs\s.,:/-]+$/i.test(parts) && /[ymdhs]/i.test(parts);
    return isDate ? `${start}yyyy-mm-dd"` : whole;
  });
}

const lettersOf = (column: number): string =>
  column > 0 ? lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : '';

export function columnOf(letters: string): number {
  let column = 0;
  for (let i = 0; i < letters.length; i++) column = 26 * column + letters.charCodeAt(i) - 64;
  return column;
}

/** A row or a cell need not give its address, and then follows the one before it (ECMA-376, 18.3.1.4). */
export function addAddresses(sheet: string): string {
  if (!/<(?:\w+:)?c(?=[\s/>])(?![^<>]*\sr=)/.test(sheet)) return sheet;
  let [row, column] = [0, 0];
  return sheet.replace(/<((?:\w+:)?(row|c))(?=[\s/>])([^<>]*)/g, (tag, name, kind, attributes) => {
    const given = /\sr=["']([A-Z]{0,3})(\d+)/.exec(attributes);
    if (kind === 'row') [row, column] = [given ? Number(given[2]) : row + 1, 0];
    else column = given ? columnOf(given[1]) : column + 1;
    return given ? tag : `<${name} r="${lettersOf(column)}${row}"${attributes}`;
  });
}
