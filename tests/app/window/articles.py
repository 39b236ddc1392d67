"""Texts whose pairs are safe to fuse."""

HIRED = "The firm hired Priya Nair. She is a former judge."
BRIDGE = "The road crosses the Tarn Bridge. The Tarn Bridge was built in 1902."
HUT = "The hut is small. The hut is warm."
STORY = f"{HIRED}\n\n{BRIDGE}\n\n{HUT}\n"
