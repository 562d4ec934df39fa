"""Read tables: first the rows, then the header, then a role for each column.

Decklists, collections, forms and rosters all come through here. Start at `header.tables_on`.
"""
