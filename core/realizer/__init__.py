"""From logical forms to sentences, by a grammar acquired from text (Zhong and Stent 2005)."""
