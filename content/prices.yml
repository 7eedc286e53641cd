# List prices, in US dollars per million tokens. Each call is priced when its answer arrives, so a
# change here does not rewrite the cost of earlier runs.
date: 2027-01-02
source: https://platform.claude.com/docs/en/models/haiku-5-5/overview

# As multiples of the list price.
batch: 0.5
cache_write: 1.25
cache_read: 0.1

# A model that is not listed has no price, and its cost is shown as unavailable. A local model adds
# nothing to the bill; list it to see what its tokens would cost from a service.
models:
  # Dearer for prompts over 100,000 tokens, which the atlas never sends.
  claude-haiku-5-5: {input: 0.10, output: 0.50}
  claude-haiku-4-5: {input: 1.00, output: 5.00}
