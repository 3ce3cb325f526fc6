export { combineDraws } from './draws';
export * from './elementary';
export * from './groups';
export { logLikelihood } from './likelihood';
export { linkValues } from './links';
export * from './odds';
export {
  collectSums,
  crossProduct,
  multiply,
  pack,
  project,
  quadraticForms,
  rowProduct,
  squaredLengths,
} from './panels';
export * from './pareto';
export * from './sparse';
export * from './vectors';
