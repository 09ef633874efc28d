import type { AskedValues } from '../../runs/prompts/values.ts';
import { attributeWords, typedNames } from './character-fields.ts';
import { dieSize } from './die-size.ts';

/** Pupils often put all three of OCR's tasks in one program, so each task must know the prompts of the others. */
export const ocrValues: AskedValues = {
  fields: [
    {
      name: 'name',
      words: /\bname|\bcalled\b|\bcall\b|\bwho\b/,
      variable: /name/,
      barePrompt:
        /^\W*(?:enter |the )*(?:(?:first|second|1st|2nd) )?(?:character|player|fighter|hero|warrior)\W*(?:\d|one|two|[ab])?\W*$/,
      texts: typedNames,
    },
    { name: 'strength', words: attributeWords.strength, variable: /stre|(?<![a-z])str?(?![a-z])/ },
    { name: 'skill', words: attributeWords.skill, variable: /skil|skl|(?<![a-z])sk(?![a-z])/ },
  ],
  subjects: {
    count: 2,
    words: /character|player|fighter|hero/,
    details: /character|name|stat|attrib|strength|skill/,
  },
  choice: dieSize,
};
