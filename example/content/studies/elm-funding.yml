corrects: 10.5555/elm
by: An invented maintainer
date: 2025-01-15
reason: The abstract names no funder. The full paper says that the maker of the extract paid for it.
funding: brand
