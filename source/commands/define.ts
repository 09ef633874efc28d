import type { Command } from 'commander';
import { InputError, type Limits, parseWhole } from '../../machines/input.ts';
import { inCharset } from '../drawing/charset.ts';
import type { Options } from '../options.ts';
import { complain, print } from '../terminal/print.ts';
import type { Report } from './report.ts';

export const whole = (limits: Limits) => (text: string) => parseWhole(text, limits);

/** Without this check, an option whose path was left out would take the next option as its value. */
export const path = (flag: string) => (text: string) => {
  if (text === '') throw new InputError(`${flag} is empty. Give it a path, or leave it out.`);
  if (/^--?[a-z-]/i.test(text) && !/[./\\]/.test(text)) {
    throw new InputError(
      `${flag} is missing its path, before ${text}. For a file of that name, write ./${text}`,
    );
  }
  return text;
};

/** Collects an option that may be given more than once. */
export const paths =
  (flag: string) =>
  (text: string, earlier: readonly string[] = []) => [...earlier, path(flag)(text)];

export const example = (...calls: string[]) =>
  `\nExample:\n${calls.map((call) => `  ${`pavilion ${call}`.trim()}`).join('\n')}`;

/** This is the action of a parent command, such as `odds`, when no known subcommand follows it. */
export function refuseUnknown(command: Command): never {
  const [given] = command.args;
  const known = command.commands.map((each) => each.name()).join(', ');
  throw new InputError(
    `${given ? `There is no command "${given}"` : 'A command is missing'}. Choose from: ${known}.`,
  );
}

/** Each command's code is loaded only when it is called, so that every command starts quickly. */
export function define<Given extends Options>(
  parent: Command,
  [usage, description, sample]: readonly [string, string, string],
  load: () => Promise<(words: readonly string[], options: Given) => Report | Promise<Report>>,
): Command {
  const command = parent.command(usage).description(description).addHelpText('after', example(sample));
  return command.action(async () => {
    const options = command.optsWithGlobals<Given>();
    const report = await (await load())(command.args, options);
    const { failures = [], notices = [] } = report;
    print(
      `${options.json ? JSON.stringify(report.json) : inCharset([...report.text(), ...notices].join('\n'))}\n`,
    );
    for (const notice of options.json ? notices : []) complain(notice);
    for (const { message } of failures.slice(0, -1)) complain(message);
    const last = failures.at(-1);
    if (last) throw last;
  });
}
