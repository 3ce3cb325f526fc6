// The views that the page does not open on, which are loaded together when one is wanted.
export { ChecksPanel } from './checks.tsx';
export { CoefficientsPanel } from './coefficients.tsx';
export { ComparePanel } from './compare.tsx';
export { DataPanel } from './data.tsx';
export { PriorPanel, SamplingPanel } from './draws.tsx';
export { EffectsPanel } from './effects.tsx';
export { ExportPanel } from './export.tsx';
export { GroupEffectsPanel } from './group-effects.tsx';
export { GroupsPanel } from './groups.tsx';
export { InfluencePanel } from './influence.tsx';
export { TablePanel } from './table.tsx';
export { TestsPanel } from './tests.tsx';
export { WhatIfPanel } from './what-if.tsx';
