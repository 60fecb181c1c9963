# One seat on each provider, so that every SDK must have shipped.
question: Do we launch usage pricing in March?
seats:
  - { name: Finance, model: openai/openai-1 }
  - { name: Legal, model: anthropic/anthropic-1 }
  - { name: Sales, model: gemini/gemini-1 }
  - { name: Support, model: compatible/compatible-1 }
settings:
  maxRounds: 1
