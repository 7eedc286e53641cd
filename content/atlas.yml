title: Evidence Atlas
description: Health research in plain words, with the evidence for every statement.

# Who reads the papers: rules (needs nothing), claude (needs ANTHROPIC_API_KEY) or ollama.
backend: rules

# The workflows fill these in from GitHub. Set them only to override that.
# site_url: https://example.org/atlas/
# repository_url: https://github.com/OWNER/REPOSITORY

# NCBI and Crossref ask callers for an address. It is sent to them and never shown on the site.
# contact_email: you@example.org
