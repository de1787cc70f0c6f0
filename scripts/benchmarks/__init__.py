"""The measurements that scripts/figures.py runs."""
