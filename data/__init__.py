"""All that is read or stored."""
