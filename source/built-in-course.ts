import { join } from 'node:path';

/** The build copies `source/course/` into `dist/`, so it lies beside this code both before and after bundling. */
export const builtInCourse = join(import.meta.dirname, 'course');
