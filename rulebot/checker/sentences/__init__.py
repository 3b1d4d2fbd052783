"""Reads a sum from a sentence: tokens, names, idioms, figures, negation, owners and ledger, run by `reading`."""
