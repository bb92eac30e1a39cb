"""`kaizhuo serve`: the site and its rooms. It is never sent to the browser."""
