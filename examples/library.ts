import { CouncilBuilder } from 'council';

const council = new CouncilBuilder()
  .name('Pricing')
  .seat({ name: 'Finance', charter: 'Margins and cash' })
  .seat({ name: 'Support', charter: 'What customers will ask' })
  .maxRounds(1)
  .build();

const session = await council.convene('Do we launch usage pricing in March?', {
  brief: 'Margins fall by 4 points, and cash holds. Customers ask for a cap on their bills.',
});
for (const { speaker, content } of session.transcript) console.log(`${speaker}: ${content}\n`);
console.log(session.terminationReason, session.conclusion?.recommendation);
