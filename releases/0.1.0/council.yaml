# Run this with “council run FILE”, or import it under Councils.

name: Shop floor
question: Do we bake gluten-free loaves?
protocol: panel
criteria:
  - Nobody works seven days
seats:
  - name: Accounts
    charter: Cash and margins.
    checklist:
      - What does it cost?
    model: openai/rye
  - name: Customers
    charter: What the regulars will say.
moderator: {}
chair:
  model: openai/wheat
decision:
  rule: majority
  aiBallotsCount: false
meeting:
  minutes: 30
  onTime: nudge
  pace: flow
costCap: 2
settings:
  maxRounds: 1
  turnStrategy: round-robin
  includeHistory: true
  turnTimeoutSeconds: 120
  termination:
    type: keyword
    keyword: SETTLED
