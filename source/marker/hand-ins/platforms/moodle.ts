import type { Platform } from './claim.ts';

/** The name is a pupil's, a group's, or "Participant" when the marking is anonymous. */
const naming = /^(.+)_(\d+)_assign(?:submission|feedback)_[a-z]+_?(.*)$/;

export const moodle: Platform = (entry) => {
  const [, person, id, name = ''] = naming.exec(entry.name) ?? [];
  return person
    ? { entry, id, name, pupil: person === 'Participant' ? `${person} ${id}` : person }
    : undefined;
};
