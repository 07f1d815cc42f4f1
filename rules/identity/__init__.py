"""Minds and bodies: morphs, forks, group minds and psi."""
