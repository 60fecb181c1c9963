import {
  anyoneAnswered,
  awaitedVoters,
  awaitingGoAhead,
  ballotTurnOf,
  capReached,
  chairsTurn,
  describePause,
  describeVerdict,
  floorTurn,
  isHeldBy,
  MIN_SEATS,
  missingFrom,
  openingOf,
  openStage,
  owesOpening,
  personName,
  plural,
  readinessOf,
  roster,
  sameHolder,
  sealedOpenings,
  seatHeldBy,
  seatName,
  seatNames,
  seatOf,
  speakers,
  statusOf,
  turnsIn,
  upNext,
  whyNotStart,
  whyUnanswered,
  type Seat,
  type SessionState,
  type Stage,
  type Turn,
  type Vote,
} from '@council/engine/view';

export interface Cue {
  headline: string;
  hint?: string;
  /** Whether the room is waiting on this person. */
  mine?: boolean;
}

/** Whose turn it is, and what this person should do now. With no person, it is for the whole room. */
export function whatNow(state: SessionState, personId = ''): Cue {
  const asker = { state, personId };
  const stage = openStage(state);
  const own = turnsIn(state, stage).find((one) => one.status === 'open' && isHeldBy(one, personId));
  const turn = floorTurn(state);
  if (turn && isHeldBy(turn, personId)) return turnCue(asker, turn);
  if (stage && own) return ownStageCue(state, stage, own);

  const held = capReached(state);
  if (held && state.phase !== 'lobby' && state.phase !== 'voting') {
    const whose = held.cap === 'session' ? 'the session’s' : 'the workspace’s monthly';
    return moderatorsMove(
      asker,
      `Paused at ${whose} cap on cost`,
      'Raise the cap, or go on without this turn.',
    );
  }

  if (turn) return turnCue(asker, turn);

  switch (state.phase) {
    case 'lobby':
      return lobbyCue(asker);
    case 'openings':
      return openingsCue(asker);
    case 'deliberating':
      return floorCue(asker);
    case 'concluding':
      return moderatorsMove(
        asker,
        'There is no conclusion yet',
        chairsTurn(state)
          ? 'Retry the chair, or write it yourself.'
          : 'Nobody holds the chair, so it is yours to write.',
      );
    case 'motion':
      return state.rules?.decides
        ? moderatorsMove(asker, 'The direction is in', 'Correct any fact, then open the vote.')
        : moderatorsMove(asker, 'The conclusion is in', 'Word the motion and open the vote.');
    case 'voting':
      return state.vote ? voteCue(asker, state.vote) : { headline: 'The vote is open' };
    case 'signing':
      return signingCue(asker);
    case 'ended':
      return { headline: 'The session has ended', hint: statusOf(state).statement };
  }
}

interface Asker {
  state: SessionState;
  personId: string;
}

/** For a step that only the moderator can take. */
function moderatorsMove({ state, personId }: Asker, headline: string, todo: string): Cue {
  if (state.moderatorId === undefined) return { headline };
  return personId === state.moderatorId
    ? { headline, hint: todo, mine: true }
    : { headline, hint: `Waiting for ${personName(state, state.moderatorId)}.` };
}

const DOING: Record<Turn['role'], string> = {
  seat: 'has the floor',
  chair: 'is writing the conclusion',
  moderator: 'is choosing what comes next',
  checker: 'is checking the claims',
  rules: 'is checking its rules',
  check: 'is being checked',
};

function turnCue({ state, personId }: Asker, turn: Turn): Cue {
  if (isHeldBy(turn, personId)) {
    if (turn.role === 'chair') return { headline: 'Your turn: write the conclusion', mine: true };
    return { headline: 'Your turn', hint: turn.prompt ?? 'Say it aloud, or write it.', mine: true };
  }
  const headline = `${seatName(state, turn.seatId)} ${DOING[turn.role]}`;
  if (state.pause) return { headline, hint: 'The floor pauses after this turn.' };
  const seat = seatHeldBy(state, personId);
  return { headline, hint: seat && seat.id === upNext(state) ? 'You are next.' : undefined };
}

function ownStageCue(state: SessionState, stage: Stage, { seatId, role, holder }: Turn): Cue {
  const others = writersIn(state, stage).filter((other) => other !== seatId);
  const isLast = stage.role === 'seat' && others.length === 0 && !awaitingGoAhead(state);
  const standsIn = !sameHolder(seatOf(state, seatId).holder, holder);
  const hint = standsIn
    ? `You stand in for the ${role}.`
    : isLast
      ? 'The room is waiting only for you.'
      : undefined;
  return { headline: `Your turn: ${stage.title}`, hint, mine: true };
}

const writersIn = (state: SessionState, stage: Stage) =>
  turnsIn(state, stage).flatMap(({ status, seatId }) => (status === 'open' ? seatId : []));

function stageCue(state: SessionState, stage: Stage, writers: string[]): Cue {
  const headline = `${stage.title}: waiting for ${seatNames(state, writers)}`;
  if (state.pause) return { headline, hint: 'The floor pauses after this phase.' };
  return { headline, hint: stage.sealed ? 'Answers are sealed until all are in.' : undefined };
}

function lobbyCue(asker: Asker): Cue {
  const { state, personId } = asker;
  const seat = seatHeldBy(state, personId);
  if (seat && owesOpening(state, seat)) {
    return openingOf(state, seat)
      ? {
          headline: 'Check your opening',
          hint: 'The question or its brief has changed since you filed it.',
          mine: true,
        }
      : {
          headline: 'File your opening',
          hint: 'Nobody sees it until the meeting starts.',
          mine: true,
        };
  }
  if (personId !== state.moderatorId) {
    const headline = seat && state.meeting.openings ? 'Your opening is filed' : 'Not started';
    const starts = `Come back here when ${personName(state, state.moderatorId)} starts the meeting.`;
    return { headline, hint: state.moderatorId && starts };
  }

  const missing = (state.outline?.fewestSeats ?? MIN_SEATS) - roster(state).length;
  const hint =
    missing > 0
      ? `Fill ${plural(missing, 'more seat')} to start.`
      : (whyNotStart(state) ?? beforeStarting(state));
  // The meeting may be days away, so nothing is waiting on the moderator yet.
  return { headline: 'Not started', hint };
}

function beforeStarting(state: SessionState): string {
  const names = (seats: Seat[]) =>
    seatNames(
      state,
      seats.map(({ id }) => id),
    );
  const unready = readinessOf(state).flatMap(({ check, seats }) =>
    check?.status === 'failed' || check?.status === 'timed-out' ? seats : [],
  );
  if (unready.length > 0)
    return `No working model for ${names(unready)}. Check again, or replace it.`;
  const owing = roster(state).filter((one) => owesOpening(state, one));
  if (owing.length > 0) return `Openings are still due from ${names(owing)}.`;
  return 'Start when everyone is here.';
}

function openingsCue({ state, personId }: Asker): Cue {
  const aiToCome = sealedOpenings(state, 'ai').length > 0;
  const headline = aiToCome ? 'People’s openings are revealed' : 'The openings are revealed';
  if (personId !== state.moderatorId)
    return { headline, hint: 'Read them. The discussion comes next.' };
  const hint = aiToCome
    ? 'Let the room read them, then show the AI seats’.'
    : 'Open the discussion when the room has read them.';
  return { headline, hint, mine: true };
}

function floorCue(asker: Asker): Cue {
  const { state } = asker;
  const { pause } = state;
  const stage = openStage(state);
  const writers = stage ? writersIn(state, stage) : [];
  const waiting = awaitingGoAhead(state);
  const asksModerator = waiting ?? (pause && pause.reason !== 'moderator');
  if (stage && writers.length > 0 && !asksModerator) return stageCue(state, stage, writers);

  if (stage && pause?.reason === 'unanswered') {
    const names = seatNames(
      state,
      missingFrom(state, stage).filter((id) => !writers.includes(id)),
    );
    if (names)
      return moderatorsMove(
        asker,
        `${stage.title}: no answer from ${names}`,
        stage.role === 'chair' || stage.role === 'checker'
          ? 'Retry, write it yourself, or go on without.'
          : 'Retry, or go on without.',
      );
  }
  if (pause?.reason === 'moderator') {
    const next = upNext(state);
    const todo = next
      ? `${seatName(state, next)} speaks when you resume.`
      : 'Resume when you are ready.';
    return moderatorsMove(asker, 'Paused', todo);
  }
  if (pause) {
    const todo = {
      'no-answers': 'Retry a seat, or go on.',
      'last-call': 'Give them the floor, add a round, or conclude.',
      'condition-met': 'Conclude now, or go on.',
      unanswered: 'Go on when you are ready.',
      context: 'Read it, then go on or edit it.',
      'many-flags': 'Improve the context and ask again, or go on.',
    };
    return moderatorsMove(asker, describePause(pause), todo[pause.reason]);
  }
  if (speakers(state).length === 0 && stage?.role !== 'rules') {
    return roster(state).length > 0
      ? moderatorsMove(asker, 'Every seat is muted', 'Unmute a seat to go on.')
      : moderatorsMove(asker, 'No seat is filled', 'Seat someone to go on.');
  }
  if (waiting)
    return moderatorsMove(
      asker,
      stage
        ? `${stage.title}: the AI seats are next`
        : `${seatName(state, waiting.seatId)} is next`,
      'Give the go-ahead when the room is ready.',
    );
  if (stage)
    return moderatorsMove(
      asker,
      `${stage.title}: its seats are muted`,
      'Unmute one, or close the phase.',
    );
  return moderatorsMove(
    asker,
    'The floor is free',
    anyoneAnswered(state) ? 'Call on a seat, or conclude.' : 'Call on a seat.',
  );
}

function voteCue(asker: Asker, vote: Vote): Cue {
  const { state, personId } = asker;
  if (vote.electorate.length + vote.advisers.length === 0)
    return moderatorsMove(asker, 'Nobody has a vote', 'Close it to go on to signing.');
  const missing = awaitedVoters(state, vote);
  const seat = seatHeldBy(state, personId);
  if (seat && missing.includes(seat.id))
    return { headline: 'The vote is open', hint: 'Cast your ballot.', mine: true };
  const coming = missing.filter((seatId) => {
    const turn = ballotTurnOf(state, seatId);
    return !turn || !whyUnanswered(turn);
  });
  if (coming.length > 0)
    return { headline: 'The vote is open', hint: `Waiting for ${seatNames(state, coming)}.` };
  if (missing.length > 0)
    return moderatorsMove(
      asker,
      `No ballot from ${seatNames(state, missing)}`,
      'Retry, or close the vote.',
    );
  return {
    headline: 'All ballots are in',
    hint: 'They stay hidden until the vote closes.',
    mine: personId === state.moderatorId,
  };
}

/** The result may have scrolled away under its dissent, so the verdict is repeated here. */
function signingCue({ state, personId }: Asker): Cue {
  const { vote, deciderId } = state;
  const verdict = vote?.result ? `${describeVerdict(vote, vote.result)}. ` : '';
  const mine = personId === deciderId;
  const next = mine
    ? 'The decision is yours to sign.'
    : `Waiting for ${personName(state, deciderId)} to sign.`;
  return { headline: 'The vote has closed', hint: verdict + next, mine };
}
