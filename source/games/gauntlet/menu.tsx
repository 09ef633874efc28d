import { useSelector } from '@xstate/react';
import { Box } from 'ink';
import { useMemo } from 'react';
import type { SavedList } from '../../../machines/app/files.ts';
import type { Answers } from '../../../machines/app/form.ts';
import { gauntlet } from '../../../machines/gauntlet/game.ts';
import { isFinished, isGame } from '../../../machines/play/session.ts';
import { useApp, useAppContext, useDialog, useSettings } from '../../app/hooks.ts';
import type { Banner } from '../../components/banner.tsx';
import type { Sidebar } from '../../components/frame.tsx';
import { Section, Sections } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { Paragraph, Text } from '../../components/text.tsx';
import type { Size } from '../../drawing/fit.ts';
import { Form, type SetUpProps, useAnswers } from '../../screens/form/form.tsx';
import { type GameMenuProps, MenuScreen } from '../../screens/menu-screen.tsx';
import { attempt, FileError } from '../../storage/file-error.ts';
import { sessionOf } from '../../storage/saves.ts';
import { today } from '../../text/dates.ts';
import { todaysRun } from './daily-entry.ts';
import { dailyEvent, firstAttempts, isGivenAway } from './form.ts';
import { type Scale, Sprite } from './sprite.tsx';
import { spriteSize } from './sprites.ts';
import { gateNumber, gauntletText } from './text.ts';

const scaleFor = ({ width, height }: Size): Scale => (width >= 90 && height >= 36 ? 2 : 1);

function HeroAndFoes() {
  const scale = scaleFor(useSize());
  return (
    <Box justifyContent="center" columnGap={3 * scale} flexShrink={0}>
      <Sprite figure="Hero" tone="first" scale={scale} />
      <Sprite figure="Goblin" tone="second" scale={scale} />
      <Sprite figure="Dragon" tone="second" scale={scale} />
    </Box>
  );
}

const banner: Banner = { rows: (size) => scaleFor(size) * spriteSize.height, picture: <HeroAndFoes /> };

const mostAttemptsShown = 6;
const onlyPractice = 'The road has been seen, so runs are practice.';

const todaysAttempts = ({ listed }: SavedList) =>
  firstAttempts(listed, today())
    .slice(0, mostAttemptsShown)
    .flatMap(({ saved }) => {
      const session = attempt(() => sessionOf(saved));
      if (session instanceof FileError || !isGame(session, gauntlet)) return [];
      return isFinished(session)
        ? gauntletText.result(session)
        : `${session.setup.name} is at gate ${gateNumber(session.state.context)}, and can go on`;
    });

function useSaves() {
  const saves = useSelector(useAppContext('saves'), (state) => state);
  const { contents, problem } = saves.context;
  const { seen } = useSettings().settings;
  const tried = useMemo(() => todaysAttempts(contents), [contents]);
  const attempts = isGivenAway(today(), contents, seen) ? [onlyPractice, ...tried] : tried;
  const sidebar: Sidebar = {
    title: `Today, ${today()}`,
    body: (
      <Sections>
        <Paragraph tone="faint">
          Today's run is the same for everyone, and a hero's first attempt is the one that counts.
        </Paragraph>
        {attempts.length === 0 && <Text>Nobody has tried it.</Text>}
        {attempts.map((line) => (
          <Section key={line}>
            <Paragraph>{line}</Paragraph>
          </Section>
        ))}
      </Sections>
    ),
    strip: () => attempts.slice(0, 1).map((line) => `Today: ${line}`),
  };
  return { contents, seen, sidebar, isBusy: saves.hasTag('busy'), notices: problem ? [problem.message] : [] };
}

export function GauntletMenu(props: GameMenuProps) {
  const { sidebar, notices } = useSaves();
  return (
    <MenuScreen
      {...props}
      title="One hero, five gates"
      sidebar={sidebar}
      notices={notices}
      banner={banner}
      entries={[
        {
          label: 'A new run',
          about: 'A fresh road, as often as you like. A run takes about five minutes.',
          event: { type: 'SET_UP', game: gauntlet, answers: { road: 'new' } },
        },
        todaysRun,
      ]}
    />
  );
}

export function GauntletSetUp(props: SetUpProps) {
  const app = useApp();
  const { warn } = useDialog();
  const { contents, seen, sidebar, isBusy, notices } = useSaves();
  const isDaily = useAnswers(props).road === 'daily';
  function startDaily(answers: Answers): void {
    if (isBusy) warn('The saved games are still being read. Press Enter again in a moment.');
    else app.send(dailyEvent(answers, today(), contents, seen));
  }
  return (
    <Form
      {...props}
      banner={banner}
      start={isDaily ? startDaily : undefined}
      crumbs={[...props.crumbs, 'Set-up']}
      title={isDaily ? "Today's run" : 'A new run'}
      sidebar={isDaily ? sidebar : undefined}
      notices={isDaily ? notices : []}
    />
  );
}
