# npm run -s council -- run examples/auto.yaml
#
# "vs" chooses Debate, "API" the code domain, and "verbose" the phase summaries.
question: 'verbose: Cursors vs page numbers for our public API?'
protocol: auto
brief: |
  The API lists up to ten million log lines, and new ones arrive while a customer reads. The
  simplest version, page numbers, is already in use by 40 customers. Evidence from support shows
  that they see some lines twice.
