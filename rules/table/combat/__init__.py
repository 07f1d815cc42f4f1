"""Attacks, from weapon to wound."""
