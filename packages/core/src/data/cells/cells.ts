const missing = /^(?:|NA|N\/A|n\/a|N\/a|NaN|nan|NAN|null|NULL|Null|<NA>|\.)$/;
const padding = /[\s\0\u200b\u2060]/;

/** A name or a cell without the space and invisible padding around it, and with its accents composed. */
export function tidy(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  let start = 0;
  let end = text.length;
  while (start < end && padding.test(text[start])) start++;
  while (end > start && padding.test(text[end - 1])) end--;
  return text.slice(start, end).normalize('NFC');
}

/** Whether tidied text stands for a missing value. `None` does not, nor does `Na`. */
export const isMissing = (text: string): boolean => missing.test(text);

export const isInfinity = (text: string): boolean => /^[-+]?(?:inf|infinity|∞)$/i.test(text);

export const isSpreadsheetError = (text: string): boolean =>
  /^(?:#(?:N\/A|NV|[\p{Lu}¡¿][\p{Lu}\d/_ ]+[!?])|#{3,}|Err:\d{3})$/u.test(text);

/** A number with grouped digits, a decimal comma, a currency or a percent sign. */
export const isFormattedNumber = (text: string): boolean =>
  /^\(?[-+−]?(?:\p{Sc} ?)?-?(?:\d{1,3}(?:[,.'’\s]\d{2,3}){0,9}|\d+)(?:[.,]\d+)?\s?[%\p{Sc}]?\)?$/u.test(text);

/** A number followed by a short unit, such as `72.5 kg`. */
export const isMeasurement = (text: string): boolean => /^-?\d+(?:[.,]\d+)?\s?[\p{L}°][\p{L}/²³]{1,6}$/u.test(text);

const month = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?';
const time = '\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d+)?)?(?: ?[ap]m)?(?: ?(?:z|utc|gmt|[-+]\\d\\d:?(?:\\d\\d)?))?';
const day = [
  '\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?',
  '\\d\\d?[-/.]\\d\\d?[-/.](?:\\d\\d){1,2}',
  `\\d\\d?(?:st|nd|rd|th|\\.)?[- ]?${month}[-, ]{0,2}\\d{2,4}`,
  `${month} \\d\\d?(?:st|nd|rd|th)?,? \\d{4}`,
  '\\d{4}年\\d\\d?月\\d\\d?日',
].join('|');
const date = new RegExp(`^(?:[a-z]{3,9}, )?(?:${day})(?:(?:t|,? )${time})?$`, 'i');
const clockTime = new RegExp(`^${time}$`, 'i');

export const isDate = (text: string): boolean => date.test(text);
export const isTime = (text: string): boolean => clockTime.test(text);

/** Users' text for a message: in quotes, short, and with control characters spelled out. */
export function quoted(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 57)}...` : text;
  return `"${short.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`;
}
