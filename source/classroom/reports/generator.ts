/** Every page has this near its start, so that one left in a class's folder is never taken for a pupil's work. */
export const generatorTag = '<meta name="generator" content="Dice Pavilion">';
