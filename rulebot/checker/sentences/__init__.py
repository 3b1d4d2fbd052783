"""Reads a sum from a sentence: lexicon -> tokens -> names -> figures -> owners -> reading -> reader."""
