"""A model's part in a run.

The stages only look answers up. To learn what is missing they are rehearsed and rolled back; the
missing questions are asked; and that repeats until no more can be answered.
"""
