"""One character in play: tests, the sheet, health, gear, pools and rep."""
