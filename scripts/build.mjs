import { resolve } from 'node:path';
import { buildProgram, projectRoot } from './bundle.mjs';

// Builds dist/ in the project, or in the folder that is named.

await buildProgram(resolve(process.argv[2] ?? projectRoot, 'dist'));
