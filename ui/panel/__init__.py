"""The side panel: one pair of sentences and its fused versions."""
