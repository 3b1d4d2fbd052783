"""Set-up, training and benchmarks. Run each from the root of the checkout, as `python -m scripts.NAME`."""
