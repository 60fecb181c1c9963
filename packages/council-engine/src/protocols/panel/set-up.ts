import type { z } from 'zod';
import { filledBy, listedSeats, modelInTurn, modelsOf } from '../../council/casting';
import type { SetUp } from '../set-up';
import { EXPERT_PANEL } from './presets';
import { needsModerator, PanelSettings } from './settings';

export const panelSetUp: SetUp<z.infer<typeof PanelSettings>> = {
  id: 'panel',
  version: 1,
  name: 'Panel',
  description: 'A live discussion. Seats speak in turn and build on each other.',
  settings: PanelSettings,
  settle: (settings) => settings,
  needsModerator,

  cast(lineup, { defaultModels }) {
    const { preset, model, chair } = lineup;
    const seats =
      listedSeats(lineup) ??
      (preset ?? EXPERT_PANEL).seats.map((seat, index) =>
        filledBy(seat, model, modelInTurn(index, defaultModels)),
      );
    return { seats, chair: filledBy(chair, model, ...modelsOf(seats)) };
  },
};
