"""The fast table, and the search and the coach that think on it."""
