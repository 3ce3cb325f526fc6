import { isDeepStrictEqual } from 'node:util';
import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Line } from '../../layout/text.ts';
import { clip } from './lines.ts';

const HAS_COLOUR = !process.env.NO_COLOR;

/** Layout makes new lines at every key, so a row is drawn again only when what it holds has changed. */
const Row = memo(
  ({ line, width }: { readonly line: Line; readonly width: number }): ReactNode => (
    <Box height={1} flexShrink={0}>
      <Text wrap="truncate">
        {clip(line, width).map(({ text, color, ...style }, place) => (
          <Text key={place} color={HAS_COLOUR ? color : undefined} {...style}>
            {text}
          </Text>
        ))}
      </Text>
    </Box>
  ),
  isDeepStrictEqual,
);

interface RowsProps {
  readonly lines: readonly Line[];
  readonly width: number;
  /** It takes whatever height the others leave. */
  readonly fills?: boolean;
}

/** Lines of styled text, one under another, each cut to `width`. */
export function Rows({ lines, width, fills = false }: RowsProps): ReactNode {
  return (
    <Box flexDirection="column" flexGrow={fills ? 1 : 0}>
      {lines.map((line, place) => (
        <Row key={place} line={line} width={width} />
      ))}
    </Box>
  );
}
