import { castInTurn } from '../../council/casting';
import type { SetUp } from '../set-up';
import { EXPERT_PANEL, PANEL_PRESETS } from './presets';
import { PanelSettings, picksUnder } from './settings';
import { workload } from './workload';

export const panelSetUp: SetUp<PanelSettings> = {
  id: 'panel',
  version: 1,
  name: 'Panel',
  description: 'A live discussion, seat by seat.',
  calls: 'Seats × rounds + 1 calls',
  presets: PANEL_PRESETS,
  settings: PanelSettings,
  settle: (settings) => settings,
  needsModerator: (settings) => picksUnder(settings) !== 'never',
  workload,

  cast: (lineup, supply) => castInTurn(lineup, supply, EXPERT_PANEL.seats),
};
