import type { SeatSpec } from './seat-spec';

/** A council that ships with the product. Its seats name no model, so any provider can fill them. */
export interface Preset<Settings = Record<string, unknown>> {
  id: string;
  name: string;
  description: string;
  /** Without these it has its protocol's. */
  seats?: readonly SeatSpec[];
  ruleSet?: string;
  settings: Settings;
}
