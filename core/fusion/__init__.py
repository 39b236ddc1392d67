"""From two sentences to guarded, ranked candidates (Elsner and Santhanam 2011)."""
