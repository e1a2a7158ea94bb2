"""A whole class: reading its download, and writing the marks that go back."""
