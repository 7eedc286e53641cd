# Overrule the deduplicator. Name each paper by its PMID, DOI or PMCID, or name one record of an
# imported file by the `ref` that `atlas dedupe FILE --json` prints. An invented example:
#
# different:
#   - papers: [10.5555/elm.preprint, 10.5555/elm.2]
#     reason: The preprint reports the pilot, and the article the main trial.

# Make these one study.
same:

# Keep these apart, and do not hold either as a suspected duplicate of the other.
different:
