"""Which phrases name the same thing."""
