"""Finding the words that state a cause, and how firmly their sentence stands behind them."""
