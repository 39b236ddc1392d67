"""Training and measuring the fuser."""
