import { addJobs } from '@expit/core/worker';
import { workbenchJobs } from './jobs.ts';

addJobs(workbenchJobs);
