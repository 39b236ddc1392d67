"""The ways of joining two sentences, one module each. `catalogue` lists them."""
