import { alignDecimals, cellText, type IntervalBar, intervalBars, type ReportTable, whole } from '@expit/report';
import { type ReactNode, useState } from 'react';

import { Button } from './controls.tsx';
import { TableActions } from './table-actions.tsx';

const PAGE_ROWS = 100;
const LONG_TEXT = 15;
const FIGURE_SPACE = '\u2007';

/** A level is indented under its predictor. */
const cellClass = (kind: string, text: string): string =>
  [kind, text.length > LONG_TEXT && 'long', text.startsWith('  ') && 'member'].filter(Boolean).join(' ');

function Bar({ bar }: { bar: IntervalBar }): ReactNode {
  const at = (part: keyof IntervalBar): string => `${100 * bar[part]}%`;
  return (
    <svg aria-hidden="true">
      <line className="reference" x1={at('reference')} x2={at('reference')} y1="-40%" y2="140%" />
      <line x1={at('lower')} x2={at('upper')} y1="50%" y2="50%" />
      <circle cx={at('estimate')} cy="50%" r="3" />
    </svg>
  );
}

/** A report's table, a page of rows at a time, with buttons that copy or save all of it. */
export function TableView({ table, name = 'Table' }: { table: ReportTable; name?: string }): ReactNode {
  const [count, setCount] = useState(PAGE_ROWS);
  const title = table.caption ?? name;
  const rows = table.rows.slice(0, count);
  const bars = table.reference === undefined ? null : intervalBars(table);
  const texts = table.columns.map(({ kind }, j) => {
    const column = rows.map(({ cells }) => cellText(cells[j]));
    return kind === 'number' ? alignDecimals(column, FIGURE_SPACE) : column;
  });

  return (
    <div className={table.caption ? '' : 'uncaptioned'}>
      <div className="table-head">
        <p>{table.caption}</p>
        <TableActions {...{ table, title }} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="table-scroll" tabIndex={0} aria-label={title}>
        <table>
          <thead>
            <tr>
              {table.columns.map(({ title, kind }, j) => (
                <th key={j} scope="col" className={kind}>
                  {title}
                </th>
              ))}
              {bars && (
                <th scope="col" className="interval-bar">
                  <span className="unseen">Interval</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((_, i) => (
              <tr key={i}>
                {table.columns.map(({ kind }, j) => {
                  const Cell = j === 0 && kind === 'text' ? 'th' : 'td';
                  return (
                    <Cell key={j} className={cellClass(kind, texts[j][i])}>
                      {texts[j][i]}
                    </Cell>
                  );
                })}
                {bars && <td className="interval-bar">{bars[i] && <Bar bar={bars[i]} />}</td>}
              </tr>
            ))}
          </tbody>
        </table>
        {count < table.rows.length && (
          <Button look="plain" onClick={() => setCount(count + PAGE_ROWS)}>
            Show more ({count} of {whole(table.rows.length)} rows shown)
          </Button>
        )}
      </section>
    </div>
  );
}
