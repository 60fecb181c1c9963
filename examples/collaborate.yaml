# npm run -s council -- run examples/collaborate.yaml --detail phases
#
# Alpha, Beta and Gamma each take a model family of their own. With one provider there is one
# seat: add `model: PROVIDER/ID` to put all three on it.
question: How do we get more new customers to their first search on their first day?
protocol: collaborate
criteria:
  - Two engineers can build it in a month
  - It needs no call with Sales
brief: |
  We sell a log search service. Of the 900 teams that start a trial each month, 38% run a search on
  their first day. Those that do are four times as likely to pay.

  A team must install our agent before it can search, and half of those who stop, stop there. In
  interviews, the person who signs up often has no access to the servers. We tried a video guide in
  May, and the figure did not change.
