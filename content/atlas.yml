title: Evidence Atlas
description: Health research in plain words, with the evidence for every statement.

# Who reads the papers: rules (needs nothing), claude (needs ANTHROPIC_API_KEY) or ollama.
# Unset, a run keeps the last run's reader and asks a model nothing new. See docs/methods/models.md.
# backend: claude
# models:
#   claude: claude-haiku-5-5
#   ollama: qwen3:8b
#   budget_usd: 2      # the most that one run may spend
#   concurrency: 4
#   batch_above: 500   # more questions than this go as a batch, at half price

# The workflows fill these in from GitHub. Set them only to override that.
# site_url: https://example.org/atlas/
# repository_url: https://github.com/OWNER/REPOSITORY

# NCBI and Crossref ask callers for an address. It is sent to them and never shown on the site.
# contact_email: you@example.org

# How much one fetch may add. The other settings are in docs/methods/fetching.md.
# fetch:
#   max_new_papers: 3000
