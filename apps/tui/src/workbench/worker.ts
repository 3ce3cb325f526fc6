import { addJobs } from '@expit/core/worker';
import { workbenchJobs } from './jobs.ts';
import { giveWayToScreen } from './priority.ts';

giveWayToScreen();
addJobs(workbenchJobs);
