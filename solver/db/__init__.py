"""The database: connections, tables, constraints as predicates, and GROUP BY scoring."""
