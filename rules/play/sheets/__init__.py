"""Showing a sheet, and bringing one into the campaign or out of it."""
