import type { Block, Fact, Report, ReportTable, TableCell } from '../document.ts';
import { escapeMarkup } from './escape.ts';
import { plotSvg, USUAL_WIDTH } from './figure.ts';
import { cellParts, numbered, titleOf, toneNames } from './parts.ts';

const STYLE = `
body { max-width: ${USUAL_WIDTH + 96}px; margin: 2.5rem auto; padding: 0 1rem; color: #1d232b; background: #fff;
  font: 15px/1.5 Arial, Helvetica, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.5rem; line-height: 1.25; }
h2 { margin: 2rem 0 0.5rem; font-size: 1.15rem; break-after: avoid; }
dl { display: grid; grid-template-columns: fit-content(30%) minmax(0, 1fr); gap: 0.2rem 1rem; }
dt, .note, figcaption span { color: #4a515b; }
dd { margin: 0; }
code { font-size: 0.875rem; white-space: pre-wrap; }
figure { margin: 1.5rem 0; break-inside: avoid; }
svg { max-width: 100%; height: auto; }
.note, figcaption, table { font-size: 0.875rem; }
.table { margin: 1.25rem 0 0.5rem; overflow-x: auto; }
.verdict { padding: 0.4rem 0.75rem; border-left: 4px solid #00875f; background: #f6f6f3; }
.warning { border-color: #e09a12; }
.bad { border-color: #c8480a; }
@media print { body { margin: 0 auto; font-size: 13px; } tr { break-inside: avoid; } }
`;

const RULE = '1px solid #1d232b';
/** Enough letters for an estimate with its interval, which reads badly on several lines. */
const MOST_UNBROKEN = 24;

/**
 * A table as a fragment of HTML. Its styles are inline, so that it keeps them when it is pasted into Word.
 * @example
 * tableHtml(scaledTable(summary(both), {})); // '<table style="border-collapse:collapse">...'
 */
export function tableHtml({ caption, columns, rows }: ReportTable): string {
  function row(cells: readonly TableCell[], tag: 'th' | 'td', rules = ''): string {
    const written = cells.map((cell, j) => {
      const { text, isIndented } = cellParts(cell);
      const isNumber = columns[j].kind === 'number';
      const isKeptWhole = tag === 'td' && (isNumber || text.length <= MOST_UNBROKEN);
      const align = `${isNumber ? 'right' : 'left'}${isKeptWhole ? ';white-space:nowrap' : ''}`;
      const style = `padding:2px 8px${isIndented ? ' 2px 24px' : ''};text-align:${align}${rules}`;
      // A spreadsheet that this is pasted into would run such a text as a formula.
      const guard = !isNumber && /^[-+=@]/.test(text) ? '&#x2060;' : '';
      return `<${tag}${tag === 'th' ? ' scope="col"' : ''} style="${style}">${guard}${escapeMarkup(text)}</${tag}>`;
    });
    return `<tr>${written.join('')}</tr>`;
  }
  const titles = columns.map(({ title }) => title);
  return [
    '<table style="border-collapse:collapse">',
    ...(caption ? [`<caption style="text-align:left;padding-bottom:4px">${escapeMarkup(caption)}</caption>`] : []),
    `<thead>${row(titles, 'th', `;border-top:${RULE};border-bottom:${RULE}`)}</thead>`,
    '<tbody>',
    ...rows.map(({ cells }, i) => row(cells, 'td', i === rows.length - 1 ? `;border-bottom:${RULE}` : '')),
    '</tbody>',
    '</table>',
  ].join('\n');
}

function factHtml({ label, text, isCode }: Fact): string {
  const value = escapeMarkup(text);
  return `<dt>${escapeMarkup(label)}</dt><dd>${isCode ? `<code>${value}</code>` : value}</dd>`;
}

function blockHtml(block: Block): string {
  switch (block.kind) {
    case 'heading': {
      const tag = block.id === 'title' ? 'h1' : 'h2';
      return `<${tag}>${escapeMarkup(block.text)}</${tag}>`;
    }
    case 'verdict':
      return `<p class="verdict ${block.tone}"><b>${toneNames[block.tone]}.</b> ${escapeMarkup(block.text)}</p>`;
    case 'facts':
      return `<dl>\n${block.facts.map(factHtml).join('\n')}\n</dl>`;
    case 'table':
      return `<div class="table" tabindex="0">\n${tableHtml(block)}\n</div>`;
    case 'figure': {
      const [title, note] = [block.plot.title, block.plot.note ?? ''].map(escapeMarkup);
      const svg = plotSvg(block.plot, { title: '', note: '' }).replace('<title/>', () => `<title>${title}</title>`);
      return `<figure>\n${svg}<figcaption>${title}. <span>${note}</span></figcaption>\n</figure>`;
    }
    case 'sentence':
      return `<p>${escapeMarkup(block.text)}</p>`;
    case 'note':
      return `<p class="note">${escapeMarkup(block.text)}</p>`;
  }
}

/** A page that loads nothing and runs nothing. */
export const pageHtml = (blocks: Report): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
<title>${escapeMarkup(titleOf(blocks))}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${blocks.map(blockHtml).join('\n')}
</main>
</body>
</html>
`;

/**
 * A report as one self-contained page, with its tables and figures numbered.
 * @example
 * reportHtml(report('switch ~ dist100 + arsenic', wells));
 */
export const reportHtml = (report: Report): string => pageHtml(numbered(report));
