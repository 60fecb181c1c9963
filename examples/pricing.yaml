# npm run -s council -- run examples/pricing.yaml --detail all
#
# With no key the seats are offline. With one, each takes a connected provider's default model.
question: Do we launch usage pricing in March?
options:
  - Launch in March
  - Wait for Q3
preset: expert-panel
settings:
  maxRounds: 2
brief: |
  We sell a log search service to 640 customers at a flat $400 a month.

  The heaviest tenth of customers causes 70% of our storage cost, and we lose money on most of
  them. Under usage pricing, two thirds of customers would pay less and revenue would rise by
  about 8%. Eleven of the largest accounts renew in April, and three have asked for a price cap.

  Metering has run in the background since November. It disagrees with the storage bill by up to
  4%, and the team needs six weeks to build invoices that customers can check for themselves.
