"""Spending pool points outside a test, and getting them back."""
