import type { DeliberationMap as MapData, SessionState } from '@council/engine/view';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { DissentList } from '../dissent-list';
import { Challenges } from './challenges';
import { Figures } from './figures';
import { MapCard } from './map-card';
import { RoundStrip } from './round-strip';

interface DeliberationMapProps {
  state: SessionState;
  map: MapData;
  /** The room's form for questioning a seat. */
  questioning?: (seatId: string) => ReactNode;
}

/** Challenge at a glance. It follows the conclusion's text, and never stands in for it. */
export function DeliberationMap({ state, map, questioning }: DeliberationMapProps) {
  const { question, verdict, confidence, answer, quick, cards, challenges, figures, rounds } = map;
  const { dissent, emptyChairs } = map.register;
  return (
    <div className="@container space-y-6">
      <div className="break-inside-avoid space-y-2 rounded-lg bg-page p-4">
        <p dir="auto" className="text-soft">
          {question}
        </p>
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 empty:hidden">
          {verdict && <bdi className="min-w-0 text-lg font-semibold tracking-tight">{verdict}</bdi>}{' '}
          {confidence && <Badge tone="accent">{confidence} confidence</Badge>}
        </p>
        <p dir="auto" className="leading-relaxed whitespace-pre-line">
          {answer}
        </p>
      </div>
      <Part title={quick ? 'Seats. One model wrote every AI seat’s take' : 'Seats'}>
        <ul className="grid grid-cols-1 gap-2.5 @md:grid-cols-2 @2xl:grid-cols-3">
          {cards
            .toSorted((a, b) => Number(b.byPerson) - Number(a.byPerson))
            .map((card) => (
              <MapCard
                key={card.seatId}
                state={state}
                card={card}
                prevails={card.position === verdict}
              >
                {questioning?.(card.seatId)}
              </MapCard>
            ))}
        </ul>
      </Part>
      {challenges.length > 0 && (
        <Part title="Who challenged whom">
          <Challenges state={state} cards={cards} challenges={challenges} />
        </Part>
      )}
      <Part title="Dissent register">
        {dissent.length > 0 ? (
          <DissentList dissent={dissent} />
        ) : (
          <p className="text-soft">
            {quick ? 'None. One model’s takes do not count as dissent.' : 'No seat holds out.'}
          </p>
        )}
        {emptyChairs.length > 0 && (
          <p className="mt-3 text-warn">
            Empty chairs: {emptyChairs.map(({ name, cause }) => `${name} (${cause})`).join(', ')}.
          </p>
        )}
      </Part>
      {figures && (
        <Part title="In figures">
          <Figures figures={figures} />
        </Part>
      )}
      {rounds.length > 0 && (
        <Part title="Rounds">
          <RoundStrip state={state} rounds={rounds} />
        </Part>
      )}
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <h3 className="mb-2 break-after-avoid text-xs font-medium text-soft">{title}</h3>
      {children}
    </div>
  );
}
