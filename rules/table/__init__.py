"""What the group does together: fights, requests, making characters, and the campaign."""
