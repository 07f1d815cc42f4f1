"""Who is in the campaign: finding characters by name, group or family."""
