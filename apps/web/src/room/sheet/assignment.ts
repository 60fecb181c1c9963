import {
  conclusionSheet,
  conclusionTitle,
  isHeldBy,
  openTurns,
  sheetOf,
  stageOf,
  type Sheet,
  type Turn,
} from '@council/engine/view';
import type { Room } from '../use-room';

export const CONCLUSION = 'conclusion';

/** A sheet that this person has to fill in now. */
export interface Assignment {
  /** Its form's name, under which the draft is kept, so that a turn asked again finds it. */
  slot: string;
  title: string;
  sheet: Sheet;
  /** Absent when the moderator writes a conclusion that the chair did not give. */
  turn?: Turn;
}

export function assignmentOf({ state, person, may }: Room): Assignment | undefined {
  const concluding = { slot: CONCLUSION, title: conclusionTitle(state) };
  const open = openTurns(state);
  if (open.length === 0) {
    const sheet = may('conclusion.write') && conclusionSheet(state);
    return sheet ? { ...concluding, sheet } : undefined;
  }
  const own = may('turn.answer') ? open.filter((turn) => isHeldBy(turn, person.id)) : [];
  return own.flatMap((turn) => {
    const [sheet, stage] = [sheetOf(state, turn), stageOf(state, turn)];
    const named = stage ? { slot: stage.name, title: stage.title } : concluding;
    return sheet ? { ...named, sheet, turn } : [];
  })[0];
}
