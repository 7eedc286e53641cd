"""Each task's schema, what it shows the model, and the fence that its answer must pass.

A schema is part of its prompt: when one changes, raise the version in `prompts/`.
"""

VERSION = "1"
