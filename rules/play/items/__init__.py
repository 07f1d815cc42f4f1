"""Items: reading them as people write them, and keeping stock of them."""
