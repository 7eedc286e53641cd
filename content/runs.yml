# A run is experimental until it is listed here. Run ids are in ledger/runs.txt and on each page.
#
# validated: vouches for every result that was current in that run.
# invalid: withholds the results that the run changed, until their inputs or method change.
#
# runs:
#   2027-01-02-a1b2c3: validated
#   2027-01-03-d4e5f6:
#     status: invalid
#     reason: Doses in micrograms were read as milligrams.
