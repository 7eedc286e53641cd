"""The pages of a scored collection: ingredients, their questions and the evidence behind them."""
