"""Reads figures from a sentence: lexicon -> tokens -> figures -> owners -> reader."""
