"""Checks of a sentence against facts, for the gate and for claims alike."""
