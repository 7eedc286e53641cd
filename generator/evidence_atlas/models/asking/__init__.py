"""Getting questions answered: once each, within a budget, at once or in a batch."""
