import { yetToVote } from '../decision/voters';
import { plural } from '../input/text';
import {
  contributions,
  councilSeats,
  latestContribution,
  roster,
  seatName,
  seatWithRole,
} from '../session/queries';
import type { SessionState } from '../session/state';
import { spendOf } from './spend';
import { describeHolder, whyUnanswered } from './wording';

/** What a reader should know before trusting this record. Empty chairs are stated apart, and first. */
export function gapsOf(state: SessionState): string[] {
  return [
    oneVoice,
    unheardSeats,
    offlineSeats,
    replacedModels,
    silentChair,
    unusablePicks,
    shortenedHistory,
    missingBallots,
    unknownCosts,
  ].flatMap((gap) => gap(state));
}

const names = (state: SessionState, seatIds: Iterable<string>) =>
  [...new Set(seatIds)].map((seatId) => seatName(state, seatId)).join(', ');

function oneVoice(state: SessionState): string[] {
  const voices = new Set(
    contributions(state)
      .filter(({ status, holder }) => status === 'answered' && holder.kind !== 'offline')
      .map(({ seatId }) => seatId),
  );
  if (!state.conclusion || voices.size !== 1) return [];
  return [`The conclusion rests on one voice: only ${names(state, voices)} gave a view.`];
}

function unheardSeats(state: SessionState): string[] {
  const unheard = roster(state)
    .map(({ id }) => id)
    .filter((id) => !latestContribution(state, id));
  if (!state.conclusion || unheard.length === 0) return [];
  return [`The discussion ended before these seats had a turn: ${names(state, unheard)}.`];
}

function offlineSeats(state: SessionState): string[] {
  const offline = councilSeats(state).filter(({ holder }) => holder.kind === 'offline');
  if (offline.length === 0) return [];
  const listed = names(
    state,
    offline.map(({ id }) => id),
  );
  return [
    `Offline seats have no model. They quote the brief, take no position and cast no ballot: ${listed}.`,
  ];
}

function replacedModels(state: SessionState): string[] {
  return state.acts.flatMap((act) =>
    act.kind === 'model-replaced'
      ? [
          `${seatName(state, act.seatId)}’s model was changed from ${describeHolder(act.from)} to ${describeHolder(act.to)}.`,
        ]
      : [],
  );
}

function silentChair(state: SessionState): string[] {
  const turn = state.turns.findLast(({ role }) => role === 'chair');
  const why = turn && whyUnanswered(turn);
  return why ? [`The chair wrote no conclusion (${why}).`] : [];
}

function unusablePicks(state: SessionState): string[] {
  const count = state.turns.filter(({ chosenBy }) => chosenBy === 'longest-wait').length;
  if (count === 0) return [];
  const why = seatWithRole(state, 'moderator')
    ? 'the AI moderator gave no usable pick'
    : 'there was no moderator to pick';
  return [`In ${plural(count, 'turn')}, ${why}, so the seat that had waited longest spoke.`];
}

function shortenedHistory(state: SessionState): string[] {
  const turns = state.turns.filter(({ calls }) => calls.some(({ shortened }) => shortened > 0));
  if (turns.length === 0) return [];
  const listed = names(
    state,
    turns.map(({ seatId }) => seatId),
  );
  return [
    `The history was shortened to fit the model in ${plural(turns.length, 'turn')}, for ${listed}.`,
  ];
}

function missingBallots(state: SessionState): string[] {
  const { vote } = state;
  if (!vote?.result) return [];
  const missing = yetToVote(vote);
  return missing.length > 0 ? [`No ballot was cast by ${names(state, missing)}.`] : [];
}

function unknownCosts(state: SessionState): string[] {
  const { unpriced, estimated, lost } = spendOf(state);
  return [
    unpriced > 0 && `The price is unknown for ${plural(unpriced, 'model call')}.`,
    estimated > 0 &&
      `Usage is estimated for ${plural(estimated, 'call')} for which the provider reported none.`,
    lost > 0 && `The server stopped during ${plural(lost, 'call')}, whose usage is unknown.`,
  ].filter((gap) => gap !== false);
}
