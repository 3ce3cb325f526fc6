// Names come from users' files, and must stay text in every format.

/** Spells out control characters, those that reorder text, and those that XML cannot hold. Line breaks become spaces. */
export const printable = (text: string): string =>
  text
    .replace(/[\t\n\r]+/g, ' ')
    .replace(
      /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For the content of HTML or XML, or for an attribute in double quotes. */
export const escapeMarkup = (text: string): string => printable(text).replace(/[&<>"]/g, (found) => ENTITIES[found]);
