"""The characters of a campaign: finding, adding, editing, showing and retiring them."""
