# A council to import under Councils. It has no question and keeps a seat for a person,
# so it is for the web app and not for `council run`.
name: Launch council
criteria:
  - Harm to customers if we are wrong
  - Cost of waiting a month
seats:
  - name: Release owner
    person: true
    charter: What is finished, what is not, and what was promised.
  - name: Reliability
    charter: Load, alerts and the way back.
    checklist:
      - What is the rollback plan?
      - Who is on call in the first week?
  - name: Support
    charter: What customers will ask, and whether we can answer.
settings:
  maxRounds: 2
decision:
  rule: consent
meeting:
  minutes: 25
  turnSeconds: 90
costCap: 2
