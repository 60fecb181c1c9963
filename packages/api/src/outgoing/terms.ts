import { z } from 'zod';

/** What an outgoing webhook can be told of. */
export const Topic = z.enum(['session.opened', 'decision.signed', 'review.due']);
export type Topic = z.infer<typeof Topic>;

export const DeliveryTopic = z.enum([...Topic.options, 'test']);
export type DeliveryTopic = z.infer<typeof DeliveryTopic>;

export const TOPIC_NAMES: Record<DeliveryTopic, string> = {
  'session.opened': 'Session opened',
  'decision.signed': 'Decision signed',
  'review.due': 'Review due',
  test: 'Test',
};

export const Format = z.enum(['json', 'slack']);
export type Format = z.infer<typeof Format>;

export const FORMAT_NAMES: Record<Format, string> = { json: 'Signed JSON', slack: 'Slack' };
