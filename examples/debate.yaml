# npm run -s council -- run examples/debate.yaml --detail phases
question: Do we keep one shared database, or give each large customer its own?
options:
  - Keep one shared database
  - One for each large customer
protocol: debate
settings:
  domain: architecture
  # With true, Beta's provider may search the web for words from the question and the brief.
  webSearch: false
brief: |
  All 640 customers share one Postgres cluster of 9 TB, which grows by 4% a month. Two of last
  quarter's three outages began with a single customer's queries. A restore takes eleven hours.

  Twelve customers hold half of the data, and two of them have asked for storage in the EU. A team
  of four runs the cluster and has no budget to hire. The simplest alternative, a limit on each
  customer's queries, has not been tried.
