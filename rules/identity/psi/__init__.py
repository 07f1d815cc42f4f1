"""Asyncs: sleights, infection and the Swarm."""
