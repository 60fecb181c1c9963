type Row = [title: string, description: string, role: string, ...dependsOn: number[]];

/** A plan as a model writes it. */
export function planReply(speech: string, ...rows: Row[]) {
  const steps = rows.map(([text, description, role, ...dependsOn], index) => {
    return { number: index + 1, text, description, role, dependsOn };
  });
  return { speech, steps };
}

/** Three plans that take one approach to usage pricing in their own words, and one that takes another. */
export const PLANS = {
  shadow: planReply(
    'Meter usage, prove it with a month of shadow invoices, give customers notice, and switch billing in March.',
    ['Meter usage', 'Record usage for every account, and reconcile it with the log.', 'Engineer'],
    ['Set the prices', 'Model usage prices against last year’s revenue.', 'Finance'],
    [
      'Run shadow invoices',
      'Issue a month of shadow invoices beside the real invoices.',
      'Finance',
      1,
      2,
    ],
    ['Give customers notice', 'Email every customer the new prices, 30 days ahead.', 'Support', 2],
    [
      'Renegotiate annual contracts',
      'Agree usage terms with the twelve large accounts.',
      'Sales',
      2,
    ],
    [
      'Switch billing',
      'Move every account to usage billing, and watch the first invoices.',
      'Engineer',
      3,
      4,
      5,
    ],
  ),
  dashboard: planReply(
    'Build metering and a usage dashboard, check shadow invoices, then switch billing once customers have notice.',
    [
      'Build usage metering',
      'Count usage for each account and compare it with the log.',
      'Engineer',
    ],
    ['Choose usage prices', 'Pick prices that keep revenue level.', 'Finance'],
    [
      'Show customers their usage',
      'Ship a dashboard on which an invoice can be checked.',
      'Designer',
      1,
    ],
    [
      'Check shadow invoices',
      'Compare one month of shadow invoices with real invoices.',
      'Finance',
      1,
      2,
    ],
    ['Send the price notice', 'Tell customers about the prices 30 days early.', 'Support', 2],
    ['Switch billing', 'Turn on usage billing for all accounts.', 'Engineer', 3, 4, 5],
  ),
  lean: planReply(
    'Meter usage, run shadow invoices, renegotiate the annual contracts, and switch billing.',
    ['Meter usage', 'Start recording usage per account.', 'Engineer'],
    ['Run shadow invoices', 'Send Finance a month of shadow invoices.', 'Finance', 1],
    [
      'Renegotiate contracts',
      'Reach terms with the twelve annual accounts, and give notice.',
      'Sales',
    ],
    ['Switch billing', 'Bill by usage from March.', 'Engineer', 2, 3],
  ),
  vendor: planReply(
    'Buy a billing platform, and let its vendor run the migration.',
    ['Shortlist vendors', 'Ask three vendors for a quote and references.', 'Procurement'],
    ['Sign with one', 'Review the terms on data protection.', 'Legal', 1],
    ['Hand over the migration', 'The vendor imports our records and trains the team.', 'Vendor', 2],
  ),
};

/** A critique as a model writes it, with its five scores in order. */
export function critiqueReply(...marks: number[]) {
  const axes = ['coverage', 'feasibility', 'dependencies', 'missingContext', 'ambiguity'];
  return {
    speech: 'Nothing lets a customer check an invoice, and step 6 has no way back.',
    scores: Object.fromEntries(axes.map((axis, index) => [axis, String(marks[index])])),
  };
}
