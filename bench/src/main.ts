import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchAfterFit } from './after-fit.ts';
import { benchApi } from './api.ts';
import { benchCalibration } from './calibration.ts';
import { benchLoo, benchMle } from './classical.ts';
import { benchFeatures } from './features.ts';
import { benchBinaryFiles, benchCsv } from './files.ts';
import { benchGrowth } from './growth.ts';
import { benchHardModels } from './hard-models.ts';
import { benchDesigns, benchFirthProfiles } from './inference.ts';
import { benchManyLevels } from './many-levels.ts';
import { benchGroupMle, benchGroupSampling, benchGroupScaling, benchGroupSeeds } from './multilevel.ts';
import { benchGroupCalibration } from './multilevel-calibration.ts';
import { arePeersInstalled, installPeers, workloadFolder } from './peers.ts';
import { benchReports } from './reports.ts';
import { benchSampling } from './sampling.ts';
import { benchThreads } from './threads.ts';
import { benchLargeComparison, benchValidation } from './validation.ts';
import { benchWeb } from './web.ts';
import { benchWorkbench } from './workbench.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    install: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
    against: { type: 'string' },
  },
});
const seed = Number(values.seed);
const isChosen = (workload: string): boolean => values.only?.split(',').includes(workload) ?? true;

function againstPeers(section: (folder: string, isChosen: (workload: string) => boolean) => void): () => void {
  return () => {
    if (arePeersInstalled()) section(workloadFolder(seed), isChosen);
    else
      console.error(
        '\nSkipped a comparison with the peers. Add --install to fetch them from conda-forge with micromamba.',
      );
  };
}

const sections: Record<string, () => unknown> = {
  sampling: againstPeers(benchSampling),
  mle: againstPeers(benchMle),
  loo: againstPeers(benchLoo),
  'group-sampling': againstPeers(() => benchGroupSampling(seed, isChosen)),
  'group-mle': againstPeers(() => benchGroupMle(seed, isChosen)),
  'group-seeds': () => benchGroupSeeds(seed, isChosen),
  'group-scaling': () => benchGroupScaling(seed),
  'after-fit': () => benchAfterFit(seed, isChosen, values.against),
  'many-levels': () => benchManyLevels(seed, values.against),
  designs: againstPeers(() => benchDesigns(seed)),
  firth: () => benchFirthProfiles(seed, values.against),
  validation: againstPeers(() => benchValidation(seed)),
  comparison: () => benchLargeComparison(seed),
  files: () => benchBinaryFiles(seed),
  csv: () => benchCsv(seed),
  threads: () => benchThreads(seed),
  hard: () => benchHardModels(seed),
  features: () => benchFeatures(seed),
  growth: () => benchGrowth(seed, isChosen),
  reports: benchReports,
  api: () => benchApi(seed, isChosen),
  web: () => benchWeb(seed),
  workbench: () => benchWorkbench(seed),
  calibration: () => benchCalibration(seed),
  'group-calibration': () => benchGroupCalibration(seed),
};

if (!positionals.every((name) => Object.hasOwn(sections, name))) {
  console.error(
    `Usage: npm run bench -- [--install] [--seed N] [--only WORKLOAD,...] [--against CHECKOUT] [${Object.keys(sections).join('|')}]...`,
  );
  process.exit(2);
}
if (values.install) installPeers();
console.log(`${cpus()[0].model}, Node ${process.versions.node}, seed ${seed}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(sections)) await sections[name]();
