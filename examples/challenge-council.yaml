# A Challenge to import under Councils. It has no question and keeps places for people, so it is
# for the web app and not for `council run`. Give its other seats a model there.
name: Big bets
protocol: challenge
seats:
  # A seat that is named for one of the nine lenses has that lens's charter.
  - name: Strategy
    person: true
  - name: Red team
  - name: Empiricist
  - name: Regulator
    charter: What the law allows in each market, and what we would have to disclose.
chair:
  person: true
decision:
  rule: two-thirds
