"""The one reply path: escaping, size limits, pages, components and sending."""
