// Whatever feeds a draw uses these and not `Math`, so that a seed gives the same draws on every runtime.
import { createKernel, type Kernel } from './kernel/instance.ts';

let shared: Kernel | undefined;

function kernel(): Kernel {
  shared ??= createKernel();
  return shared;
}

export const exp = (x: number): number => kernel().exp(x);
export const expm1 = (x: number): number => kernel().expm1(x);
export const log = (x: number): number => kernel().log(x);
export const log1p = (x: number): number => kernel().log1p(x);
export const log2 = (x: number): number => kernel().log2(x);
export const log10 = (x: number): number => kernel().log10(x);
export const sin = (x: number): number => kernel().sin(x);
export const cos = (x: number): number => kernel().cos(x);
export const tan = (x: number): number => kernel().tan(x);
export const pow = (x: number, y: number): number => kernel().pow(x, y);
