"""The article on screen: typing, and the marks drawn over it."""
