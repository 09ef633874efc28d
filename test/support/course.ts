import { exerciseNamed } from '../../machines/classroom/course.ts';
import { readCourse } from '../../source/classroom/exercises/read-course.ts';

export const builtIn = readCourse();
export const course = builtIn.exercises;
export const exerciseOf = (name) => exerciseNamed(builtIn, name);
