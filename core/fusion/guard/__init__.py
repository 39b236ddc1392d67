"""Hard rules that no training can override. Each returns its objection in an editor's words, or None."""
