# npm run -s council -- run examples/challenge.yaml --detail phases
#
# Four seats make 15 calls. With `depth: quick`, one call gives a short take for each.
question: Do we accept the reseller's offer of three years' exclusivity in Europe?
options:
  - Accept
  - Decline
  - Offer one year
protocol: challenge
settings:
  seats: [logic, strategy, ethics, red-team]
  depth: standard
brief: |
  A reseller guarantees us $900,000 a year for three years if nobody else, ourselves included, sells
  in Europe. Europe brought $610,000 last year and grew by 35%. We have cash for fourteen months.

  Our 120 European customers would move to the reseller's support desk, and have not been asked.
  The reseller also carries a competitor's product. The decision cannot be reversed without a fee of
  one year's guarantee, and the offer lapses on 31 March.
