// Top-down operator precedence (Pratt 1973), with the precedence of R's ?Syntax.
import { limits } from '../../runtime/limits.ts';
import { type Call, type Constant, errorAt, isCall, type Node, RESERVED_WORDS } from './syntax.ts';
import { type Token, tokenize } from './tokens.ts';

const COMPARISON = 5;
const INFIX_POWER = new Map<string, number>([
  ['|', 2],
  ['||', 2],
  ['&', 3],
  ...['==', '!=', '<', '<=', '>', '>='].map((operator) => [operator, COMPARISON] as const),
  ...Object.entries({ '+': 6, '-': 6, '*': 7, '/': 7, '%in%': 8, '%%': 8, '%/%': 8, ':': 9, '^': 11 }),
]);
const PREFIX_POWER = new Map(Object.entries({ '!': 4, '+': 10, '-': 10 }));

// `a + b + c + ...` leans left, so a flat chain is as deep as it is long, and later passes recurse through it.
const MAX_HEIGHT = limits.formulaTerms + limits.formulaNesting;

class Parser {
  private readonly tokens: Token[];
  private readonly heights = new Map<Node, number>();
  private next = 0;

  constructor(source: string) {
    this.tokens = tokenize(source);
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.next + ahead, this.tokens.length - 1)];
  }

  accept(symbol: string): boolean {
    const found = isSymbol(this.peek(), symbol);
    if (found) this.next++;
    return found;
  }

  /** The error for a token that stands where an operator or the end should. */
  unexpected(): Error {
    const token = this.peek();
    if (/^(and|or)$/i.test(token.text))
      return errorAt(token, 'Write & for "and", | for "or", and + between predictors.');
    if (token.type !== 'symbol') {
      const remedy = 'Put a name in backticks if it has spaces or starts with a digit, as in `dose mg`.';
      return errorAt(token, `An operator such as + is missing before "${token.text}". ${remedy}`);
    }
    if (token.text === '=') return errorAt(token, 'Write == to compare two values, or ~ after the outcome.');
    if (token.text === ')') return errorAt(token, 'This ) closes nothing. Remove it, or add the matching (.');
    if (token.text === ',') return errorAt(token, 'Join predictors with +, and write decimals with a point.');
    if (token.text === '~') return errorAt(token, 'A formula has one ~, between the outcome and the predictors.');
    return errorAt(token, `The operator ${token.text} is not supported here.`);
  }

  finish(): void {
    if (this.peek().type !== 'end') throw this.unexpected();
  }

  expression(minPower: number, depth: number): Node {
    if (depth > limits.formulaNesting) {
      const message = `The formula is nested more than ${limits.formulaNesting} deep. Simplify it.`;
      throw errorAt(this.peek(), message, 'limit-exceeded');
    }
    let left = this.operand(depth);
    for (let previousPower = 0; ; ) {
      const operator = this.peek();
      const power = operator.type === 'symbol' ? (INFIX_POWER.get(operator.text) ?? 0) : 0;
      if (power <= minPower) return left;
      if (power === COMPARISON && previousPower === COMPARISON) {
        throw errorAt(operator, 'Comparisons cannot be chained. Join them with &, as in 1 < x & x < 5.');
      }
      this.next++;
      left = this.call(operator, [left, this.expression(operator.text === '^' ? power - 1 : power, depth + 1)]);
      previousPower = power;
    }
  }

  private operand(depth: number): Node {
    const token = this.peek();
    const { type, text, source, position } = token;
    this.next++;
    if (type === 'number') return { type, value: Number.parseFloat(text), source, position };
    if (type === 'text') return { type, text: text.normalize(), source, position };
    if (type === 'backticked') return { type: 'name', name: text, source, position };
    if (type === 'word') {
      if (text === '.') return { type: 'dot', source, position };
      if (RESERVED_WORDS.has(text)) return { type: 'constant', name: text as Constant, source, position };
      return this.accept('(') ? this.functionCall(token, depth) : { type: 'name', name: text, source, position };
    }
    if (type === 'end') throw errorAt(token, 'The formula ends too early: a name or a number should follow.');
    if (text === '(') {
      const inner = this.expression(0, depth + 1);
      this.close(token);
      return this.call(token, [inner]);
    }
    const power = PREFIX_POWER.get(text);
    if (power === undefined) throw errorAt(token, `A name or a number is missing before ${text}.`);
    return this.call(token, [this.expression(power, depth + 1)]);
  }

  private functionCall(callee: Token, depth: number): Call {
    const args: Node[] = [];
    const labels: (string | undefined)[] = [];
    if (this.accept(')')) return this.call(callee, args);
    do {
      const labelled = this.peek().type === 'word' && isSymbol(this.peek(1), '=');
      labels.push(labelled ? this.peek().text : undefined);
      if (labelled) this.next += 2;
      args.push(this.expression(0, depth + 1));
    } while (this.accept(','));
    this.close(callee);
    return this.call(callee, args, labels);
  }

  private close(opening: Token): void {
    if (this.accept(')')) return;
    throw this.peek().type === 'end' ? errorAt(opening, 'This ( is never closed. Add a ).') : this.unexpected();
  }

  private call(token: Token, args: Node[], labels: Call['labels'] = []): Call {
    const node: Call = {
      type: 'call',
      callee: token.text,
      args,
      labels,
      source: token.source,
      position: token.position,
    };
    const height = 1 + args.reduce((tallest, argument) => Math.max(tallest, this.heights.get(argument) ?? 0), 0);
    if (height > MAX_HEIGHT) {
      const message = `The formula chains more than ${limits.formulaTerms} operators. Use fewer terms.`;
      throw errorAt(token, message, 'limit-exceeded');
    }
    this.heights.set(node, height);
    return node;
  }
}

function isSymbol(token: Token, symbol: string): boolean {
  return token.type === 'symbol' && token.text === symbol;
}

export function isComparison(node: Node): boolean {
  return isCall(node, '==', '!=', '<', '<=', '>', '>=');
}

export function parseExpression(source: string): Node {
  const parser = new Parser(source);
  const node = parser.expression(0, 0);
  parser.finish();
  return node;
}

export function parseFormula(source: string): { left: Node; right: Node } {
  const parser = new Parser(source);
  const incomplete = (): Error =>
    errorAt(parser.peek(), 'A formula names the outcome, then ~, then the predictors, as in y ~ x + z.');
  if (parser.peek().type === 'end' || isSymbol(parser.peek(), '~')) throw incomplete();
  const left = parser.expression(0, 0);
  if (!parser.accept('~')) throw parser.peek().type === 'end' ? incomplete() : parser.unexpected();
  const right = parser.expression(0, 0);
  parser.finish();
  return { left, right };
}
