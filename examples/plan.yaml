# npm run -s council -- run examples/plan.yaml
question: How do we move our 640 customers to usage pricing by the end of March?
protocol: plan
settings:
  # Or strict-quorum, or best-available.
  mode: majority
  drafts: 3
criteria:
  - No customer gets an invoice that they cannot check
brief: |
  We charge by the seat today. Four engineers, one designer and two people in support can work on
  this. Usage is logged, but the log has never been checked against an invoice.

  Finance has asked for this order:

  1. Meter usage for every account
  2. Run one month of shadow invoices beside the real ones
  3. Switch the billing over

  Customers must have 30 days’ notice of any change in price. Twelve large accounts have annual
  contracts, which need to be renegotiated one by one.
