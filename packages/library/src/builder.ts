import { convene } from './convene';
import { setUp, type Choices } from './set-up';
import type { Council, Holder, Seat, Termination } from './types/council';
import type { Model, Protocol } from './types/own';

/** Sets a council up. Each method gives a new builder, so one can be the start of several councils. */
export class CouncilBuilder {
  #choices: Choices = { settings: {} };

  name(name: string): CouncilBuilder {
    return this.#with({ name });
  }

  /** Adds a seat, last in the speaking order. With none, the protocol's own seats sit. */
  seat(seat: Seat): CouncilBuilder {
    return this.#with({ seats: [...(this.#choices.seats ?? []), seat] });
  }

  /** Serves every seat, and the chair, where they name no model. */
  model(model: string | Model): CouncilBuilder {
    return this.#with({ model });
  }

  /** Writes the conclusion. The default is the first seat's model. */
  chair(chair: Holder): CouncilBuilder {
    return this.#with({ chair });
  }

  /** Picks speakers under `moderator-directed`, and closes under `moderator-decision`. */
  moderator(moderator: { model: string | Model }): CouncilBuilder {
    return this.#with({ moderator });
  }

  /** The default is `panel`. `settings` are those of a council file. */
  protocol(
    protocol:
      | 'panel'
      | 'collaborate'
      | 'debate'
      | 'challenge'
      | 'review'
      | 'plan'
      | 'direct'
      | 'auto'
      | Protocol,
    settings: Record<string, unknown> = {},
  ): CouncilBuilder {
    return this.#with({ protocol }).#setting(settings);
  }

  /** The default is `round-robin`. */
  turnStrategy(turnStrategy: 'round-robin' | 'moderator-directed'): CouncilBuilder {
    return this.#setting({ turnStrategy });
  }

  termination(termination: Termination): CouncilBuilder {
    return this.#setting({ termination });
  }

  /** From 1 to 100. A Panel's default is 10. */
  maxRounds(maxRounds: number): CouncilBuilder {
    return this.#setting({ maxRounds });
  }

  /** Whether a seat's model is shown what the others have said, as it is by default. */
  includeHistory(includeHistory: boolean): CouncilBuilder {
    return this.#setting({ includeHistory });
  }

  /** For a model's turn. The default is 120. */
  turnTimeoutSeconds(turnTimeoutSeconds: number): CouncilBuilder {
    return this.#setting({ turnTimeoutSeconds });
  }

  /** The most that one session may spend on models of known price, in US dollars. */
  costCap(costCap: number): CouncilBuilder {
    return this.#with({ costCap });
  }

  /** Throws a `CouncilError` that names each field at fault. */
  build(): Council {
    const council = setUp(this.#choices);
    return { convene: (question, options) => convene(council, question, options) };
  }

  #setting(settings: Record<string, unknown>): CouncilBuilder {
    return this.#with({ settings: { ...this.#choices.settings, ...settings } });
  }

  #with(choices: Partial<Choices>): CouncilBuilder {
    const next = new CouncilBuilder();
    next.#choices = { ...this.#choices, ...choices };
    return next;
  }
}
