// The marker's one door. The linter refuses an import of any other file in this folder from outside it.

export { markedClass, openChecker } from './check-programs.ts';
export { readClassList } from './hand-ins/class-list.ts';
export { isFeedback, isReport } from './hand-ins/contents.ts';
export { findHandIns } from './hand-ins/find.ts';
export { notAttempted } from './hand-ins/results.ts';
export { fileOnDisk, inOrder } from './hand-ins/tree.ts';
export { judges } from './judges/course.ts';
export { openMarker, secondsForAProgram } from './python/child-process.ts';
export { highlight, type Token } from './python/highlight.ts';
export { importsModule, moduleOf } from './python/modules.ts';
export { readWork } from './read-work.ts';
export { studyAnswer, type Verified, verify } from './verify.ts';
export { watchClass } from './watch-class.ts';
