import * as fc from 'fast-check';

fc.configureGlobal({ seed: 2027, numRuns: 100 });
