"""Learning weights from editors' fusions and from decisions."""
