import { Box } from 'ink';
import type { EncounterState } from '../../../machines/encounter/game.ts';
import { type Endings, encounterOdds, largestWorkedStrength } from '../../../machines/encounter/odds.ts';
import { type EncounterSetup, nextModifiers } from '../../../machines/encounter/rules.ts';
import { withCommas } from '../../../machines/input.ts';
import { bothSides, mapPair, type Pair, type Side } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import { type Attribute, attributes, type Character, isAlive } from '../../../machines/roster/character.ts';
import { Bar } from '../../components/chance-bar.tsx';
import type { Sidebar } from '../../components/frame.tsx';
import { Section, Sections } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { Figure, toned } from '../../components/table.tsx';
import { Paragraph, sideTones, Text } from '../../components/text.tsx';
import { padEnd, widest } from '../../drawing/columns.ts';
import { cutName } from '../../drawing/fit.ts';
import { counted, percent } from '../../text/phrases.ts';
import { characterSummary } from '../../text/roster.ts';
import { endingNames, ruleName } from './text.ts';

const shortened = (fighters: Pair<Character>, width: number) =>
  mapPair(fighters, (each) => ({ ...each, name: cutName(each.name, width) }));

const notWorkedOut = (suddenDeath: boolean) =>
  `Odds are not worked out above strength ${withCommas(largestWorkedStrength(suddenDeath))}.`;

const oddsInLine = ({ first, second, stalemate }: Endings) =>
  `First kills ${percent(first)}, second ${percent(second)}, stalemate ${percent(stalemate)}`;

function Odds({ title, fighters, suddenDeath, odds }: EncounterSetup & { title: string; odds?: Endings }) {
  const names = endingNames(shortened(fighters, useSize().width - 14));
  return (
    <Section title={title}>
      {odds ? (
        names.map(([ending, name]) => <Figure key={ending} label={name} value={percent(odds[ending])} />)
      ) : (
        <Paragraph>{notWorkedOut(suddenDeath)}</Paragraph>
      )}
    </Section>
  );
}

/** Each bar shows this fighter's share of the two fighters' total. */
function Fighter({ fighters, side }: { fighters: Pair<Character>; side: Side }) {
  const { width } = useSize();
  const fighter = fighters[side];
  const digits = widest(fighters.flatMap(({ strength, skill }) => [`${strength}`, `${skill}`]));
  const share = (attribute: Attribute) =>
    fighter[attribute] / Math.max(1, fighters[0][attribute] + fighters[1][attribute]);
  return (
    <Section>
      <Figure
        label={toned(sideTones[side], fighter.name)}
        value={toned('alarm', isAlive(fighter) ? '' : 'dead')}
      />
      {attributes.map((attribute) => (
        <Box key={attribute} justifyContent="space-between">
          <Text>
            {padEnd(attribute, 9)}
            <Bar share={share(attribute)} width={Math.max(1, width - 10 - digits)} tone={sideTones[side]} />
          </Text>
          <Text>{fighter[attribute]}</Text>
        </Box>
      ))}
    </Section>
  );
}

const fighterSections = (fighters: Pair<Character>) =>
  bothSides.map((side) => <Fighter key={side} fighters={fighters} side={side} />);

/** The set-up shows the odds under each set of rules, to help the player choose between them. */
export function oddsSidebar(fighters: Pair<Character>): Sidebar {
  const rules = [false, true].map((suddenDeath) => ({
    suddenDeath,
    odds: encounterOdds({ fighters, suddenDeath }),
  }));
  return {
    title: 'The odds',
    body: (
      <Sections>
        {fighterSections(fighters)}
        {rules.map((each) => (
          <Odds
            key={`${each.suddenDeath}`}
            title={capitalised(ruleName(each.suddenDeath))}
            fighters={fighters}
            {...each}
          />
        ))}
      </Sections>
    ),
    strip: () =>
      rules.map(({ suddenDeath, odds }) => {
        const kills =
          odds &&
          `kills ${percent(odds.first)} v ${percent(odds.second)}, stalemate ${percent(odds.stalemate)}`;
        return `${suddenDeath ? 'Sudden' : 'Classic'}: ${kills ?? 'not worked out'}`;
      }),
  };
}

function outcomeIn(state: EncounterState): string | undefined {
  const { fighters, rounds } = state.context;
  if (state.matches('fighting')) return undefined;
  return state.matches('death')
    ? `${fighters.find(isAlive)?.name} won in ${counted(rounds.length, 'round')}`
    : 'A stalemate';
}

export function encounterSidebar(state: EncounterState, odds: Endings | undefined): Sidebar {
  const { fighters, suddenDeath } = state.context;
  const modifiers = nextModifiers(state.context);
  const outcome = outcomeIn(state);
  return {
    title: 'Fighters',
    body: (
      <Sections>
        {fighterSections(fighters)}
        {!state.matches('death') && (
          <Section title="Next round's modifiers">
            {attributes.map((attribute) => (
              <Figure key={attribute} label={attribute} value={`±${modifiers[attribute]}`} />
            ))}
          </Section>
        )}
        {outcome ? (
          <Section title="Outcome">
            <Paragraph tone="strong">{outcome}</Paragraph>
          </Section>
        ) : (
          <Odds title="How it will end" fighters={fighters} suddenDeath={suddenDeath} odds={odds} />
        )}
      </Sections>
    ),
    strip: (width) => [
      shortened(fighters, Math.floor(width / 4))
        .map(characterSummary)
        .join(' v '),
      outcome ?? (odds ? oddsInLine(odds) : notWorkedOut(suddenDeath)),
    ],
  };
}
