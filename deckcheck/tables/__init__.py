"""The one way in for tables: rows, then a header, then a role for each column."""
