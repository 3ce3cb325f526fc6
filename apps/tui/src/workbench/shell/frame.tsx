import { Box } from 'ink';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { BOLD, DIM, type Line, paragraph } from '../../layout/text.ts';
import type { Session } from '../session.ts';
import { type Activity, type Binding, type Key, type Menu, pages, upDown, type View, within } from '../view.ts';
import { layoutActivity, layoutHints } from './footer.ts';
import { layoutCurrent, layoutDraft, layoutTabs, layoutTrouble } from './header.ts';
import type { KeyHandler } from './keys.ts';
import { layoutMenu, spread } from './lines.ts';
import { Rows } from './rows.tsx';

const SMALLEST = { columns: 40, rows: 12 };

/** What surrounds every view. */
export interface Shell {
  readonly session: Session;
  readonly size: { readonly columns: number; readonly rows: number };
  readonly tabs: Menu;
  readonly handler: { current: KeyHandler | null };
  readonly activity: Activity | undefined;
  readonly notice: Line | null;
  /** Shows a line at the foot until the next key. */
  notify(notice: Line | null): void;
  /** Closes the dialog. */
  close(): void;
  suspend(): void;
  quit(): void;
}

interface FrameProps {
  readonly shell: Shell;
  readonly view: View;
  /** Keys that work on every tab, and those of them that are always hinted at. */
  readonly globals?: readonly Binding[];
  readonly always?: readonly Binding[];
  /** Lines in place of the formula's, for one that is being typed. */
  readonly input?: (width: number) => readonly Line[];
  readonly hidesModel?: boolean;
}

function layoutTop({ shell: { session, tabs, size }, view, input, hidesModel }: FrameProps, width: number): Line[] {
  const { draft, fitting } = session;
  const trouble = fitting.problem ? layoutTrouble(fitting.problem, width) : [];
  const formula = (input?.(width) ?? [...layoutDraft(draft, width), ...trouble]).slice(0, size.rows - 8);
  const menu =
    view.menu.items.length > 1 ? layoutMenu(view.menu, width - 1) : [{ ...BOLD, text: ` ${view.menu.items[0]} ` }];
  return [
    layoutTabs(tabs, session, width),
    ...(hidesModel ? [] : [...formula, ...layoutCurrent(session, width)]),
    spread([{ ...DIM, text: '─' }, ...menu], [], width, '─'),
  ];
}

/** The whole screen around one view, which it scrolls and hands the keys to. */
export function Frame(props: FrameProps): ReactNode {
  const { shell, view } = props;
  const { globals = [], always = [] } = view.type ? {} : props;
  const { columns, rows } = shell.size;
  const width = Math.max(columns, SMALLEST.columns) - 2;
  const top = layoutTop(props, width);
  const height = Math.max(rows - top.length - 2, 1);
  const isRoomy = columns >= SMALLEST.columns && rows >= SMALLEST.rows;
  const body = isRoomy ? view.draw(width, height) : [];

  const place = view.menu.items[view.menu.chosen];
  const [scroll, setScroll] = useState({ place, offset: 0 });
  const hidden = Math.max(0, body.length - height);
  const offset = scroll.place === place ? Math.min(scroll.offset, hidden) : 0;
  const scrollBy = (lines: number): void => setScroll({ place, offset: within(offset + lines, 0, hidden) });
  const takesArrows = view.type !== undefined || view.bindings.some(({ keys }) => keys.includes('down'));
  const scrolling = [
    upDown(hidden > 0 && !takesArrows ? 'scroll' : undefined, scrollBy),
    pages(undefined, (step) => scrollBy(step * (height - 1))),
  ];
  const bindings = [...view.bindings, ...(view.type ? scrolling.slice(1) : scrolling), ...globals];

  function handle(key: Key): void {
    shell.notify(null);
    const bound =
      view.type && key.text ? undefined : [...bindings, ...always].find(({ keys }) => keys.includes(key.name));
    if (key.name === 'ctrl+c') shell.quit();
    else if (key.name === 'ctrl+z') shell.suspend();
    else if (bound) bound.act(key);
    else view.type?.(key);
  }
  useLayoutEffect(() => {
    shell.handler.current = { handle, isTyping: view.type !== undefined };
  });

  if (!isRoomy) {
    const plea = `Make the window at least ${SMALLEST.columns} by ${SMALLEST.rows}.`;
    return (
      <Box height={rows}>
        <Rows lines={paragraph(plea, columns).slice(0, rows)} width={columns} />
      </Box>
    );
  }
  const status = shell.notice ?? (shell.activity && layoutActivity(shell.activity, width - 22));
  const more = offset < hidden ? `${hidden - offset} more below${takesArrows ? ', PgDn' : ' ↓'}` : `${offset} above ↑`;
  const foot = spread(
    status ? [{ ...DIM, text: '─ ' }, ...status, { text: ' ' }] : [],
    hidden > 0 ? [{ text: ` ${more} ` }, { ...DIM, text: '─' }] : [],
    width,
    '─',
  );
  return (
    <Box flexDirection="column" height={rows} paddingX={1}>
      <Rows lines={top} width={width} />
      <Rows lines={body.slice(offset, offset + height)} width={width} fills />
      <Rows lines={[foot, layoutHints(bindings, always, width)]} width={width} />
    </Box>
  );
}
