import { Box } from 'ink';
import { type Die, distinctSides } from '../../../machines/dice/die.ts';
import { inputErrorOf, parseWhole } from '../../../machines/input.ts';
import { at } from '../../../machines/lists.ts';
import { useServices } from '../../app/services.ts';
import { type Bindings, isDigit } from '../../components/bindings.ts';
import { editKeys, Field } from '../../components/field.tsx';
import { Lines } from '../../components/lines.tsx';
import { Menu, moveKeys } from '../../components/menu.tsx';
import { Say } from '../../components/say.tsx';
import { SizeContext } from '../../components/size.ts';
import { table } from '../../drawing/columns.ts';
import { paint } from '../../drawing/paint.ts';
import { hasLegend, keyFor, legendOf, legendRoom, sparesPips } from './legend.ts';
import type { Play } from './stage.ts';

// Entering the face of a real die: one key where that is enough, and a field for the d12.

const needsField = ({ sides }: Die) => sides.length > 9;
const isFaceKey = (name: string) => /^[\d onclb]$/.test(name);

const faceKeys = (die: Die) =>
  hasLegend(die) ? distinctSides(die).map(keyFor).join(' ') : `1-${die.sides.length}`;

export function entryKeys(die: Die, play: Play, warn: (text: string) => void): Bindings {
  const hint = {
    keys: isFaceKey,
    run: () => warn(`No such face on the ${die.name}. Its keys: ${faceKeys(die)}`),
  };
  if (needsField(die)) {
    return [
      {
        keys: (name) => isDigit(name) || name === 'return' || editKeys.includes(name),
        shows: [`${faceKeys(die)} Enter`, 'face'],
      },
      hint,
    ];
  }
  const keys = die.sides.map(keyFor);
  return [
    {
      keys,
      shows: [faceKeys(die), 'face'],
      run: (key) => play.send({ type: 'ENTER', roll: at(die.sides, keys.indexOf(key)) }),
    },
    hasLegend(die) && { keys: [...moveKeys, 'return'] },
    hint,
  ];
}

interface EntryProps {
  readonly die: Die;
  readonly play: Play;
}

/** A menu of faces that is also the legend. */
export function Legend({ die, play }: EntryProps) {
  const legend = legendOf(die);
  const [heading, ...rows] = table([
    ['pips', 'face', 'key'],
    ...legend.map(({ roll, pips }) => [pips.join(' '), roll.face, keyFor(roll)]),
  ]);
  return (
    <Box flexDirection="column">
      <SizeContext value={legendRoom}>
        <Lines lines={[paint.faint(`  ${heading}`)]} />
        <Menu
          numbered={false}
          entries={legend.map(({ roll }, index) => ({
            label: at(rows, index),
            spoken: `${roll.face}`,
            choose: () => play.send({ type: 'ENTER', roll }),
          }))}
        />
        <Lines lines={sparesPips(die) ? [paint.faint('  5 6   roll again')] : []} />
      </SizeContext>
    </Box>
  );
}

export function NumberEntry({ die, play, whose }: EntryProps & { whose: string }) {
  const { warn } = useServices();
  const prompt = `Roll a ${die.name} for ${whose}`;
  function submit(typed: string): void {
    const limits = { what: `A face of the ${die.name}`, min: 1, max: die.sides.length };
    const text = inputErrorOf(() =>
      play.send({ type: 'ENTER', roll: at(die.sides, parseWhole(typed, limits) - 1) }),
    );
    if (text) warn(text);
  }
  return (
    <>
      {needsField(die) ? (
        <Field
          prompt={paint.marked(`❯ ${die.name}: `)}
          placeholder={`roll for ${whose}`}
          accepts={isDigit}
          onSubmit={submit}
        />
      ) : (
        <Lines lines={[`${paint.marked(`❯ ${die.name}:`)} roll for ${whose}`]} />
      )}
      <Say lines={[`${prompt}.`]} />
    </>
  );
}
